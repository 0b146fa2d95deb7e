; Buying breakers into slots. A slot holds one type, stacked as high as that type allows.

(defn breaker-price (breaker)
  (tuned breaker-price breaker))

(defn breaker-stack (breaker)
  (tuned breaker-stack breaker))

; The slot that one more `breaker` would go into: a stack with room, or else the first empty slot. Nil if full.
(defn slot-for (breaker)
  (let found nil)
  (let slot (tuned slots))
  (while (< 0 slot)
    (dec! slot)
    (cond ((zero? (slot-bought slot))
           (when (or (not found) (zero? (slot-bought found)))
             (set found slot)))
          ((and (= (slot-breaker slot) breaker) (< (slot-bought slot) (breaker-stack breaker)))
           (set found slot))))
  found)

; Returns the slot, or nil if there is no room.
(defn stow (breaker)
  (let slot (slot-for breaker))
  (when slot
    (slot-breaker! slot breaker)
    (inc! (slot-bought slot))
    (inc! (slot-left slot)))
  slot)

; How many the run began with.
(defn carried (breaker)
  (let count 0)
  (dotimes (slot MOST-SLOTS)
    (when (= (slot-breaker slot) breaker)
      (add! count (slot-bought slot))))
  count)

(defn bought (breaker)
  (max 0 (- (carried breaker) (given breaker))))

(defn on-sale? (breaker)
  (or (= (sale-limit breaker) NO-LIMIT) (< (bought breaker) (sale-limit breaker))))

; Returns the slot, or nil if there is no room or none is for sale.
(defn buy (breaker)
  (let slot (and (on-sale? breaker) (stow breaker)))
  (when slot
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
  (let slot (and (< 0 (bought breaker)) (slot-holding breaker)))
  (when slot
    (dec! (slot-bought slot))
    (dec! (slot-left slot))
    (price! (- (price) (breaker-price breaker))))
  slot)
