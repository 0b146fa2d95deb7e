; Buying breakers into slots. A slot holds one type, stacked as high as its tier allows.

; 0 is cheap, 1 mid and 2 dear. The tuning lists prices and stacks in that order.
(definline tier (breaker)
  (cond ((< breaker HUSH) 0)
        ((< breaker SCRUB) 1)
        (else 2)))

(defn breaker-price (breaker)
  (tuned (+ CHEAP-PRICE (tier breaker))))

(defn breaker-stack (breaker)
  (tuned (+ CHEAP-STACK (tier breaker))))

; The slot that one more `breaker` would go into: a stack with room, or else the first empty slot. Nil if full.
(defn slot-for (breaker)
  (let found nil)
  (let slot (tuned SLOTS))
  (while (< 0 slot)
    (dec! slot)
    (cond ((zero? (slot-bought slot))
           (when (or (not found) (zero? (slot-bought found)))
             (set found slot)))
          ((and (= (slot-breaker slot) breaker) (< (slot-bought slot) (breaker-stack breaker)))
           (set found slot))))
  found)

; Returns the slot, or nil if there is no room.
(defn buy (breaker)
  (let slot (slot-for breaker))
  (when slot
    (slot-breaker! slot breaker)
    (inc! (slot-bought slot))
    (inc! (slot-left slot))
    (add! (price) (breaker-price breaker)))
  slot)

; The last slot that still has a `breaker`, or nil.
(definline slot-holding (breaker)
  (let found nil)
  (dotimes (slot MOST-SLOTS)
    (when (and (< 0 (slot-left slot)) (= (slot-breaker slot) breaker))
      (set found slot)))
  found)

; Undoes a purchase before the run. Returns the slot, or nil if none was bought.
(defn sell (breaker)
  (let slot (slot-holding breaker))
  (when slot
    (dec! (slot-bought slot))
    (dec! (slot-left slot))
    (price! (- (price) (breaker-price breaker))))
  slot)
