; The zone map, rows 8 to 40: a card for each zone, in a ring that CDR walks clockwise.

; Where each card of this system is.
(deffields *cards* CARDS-SIZE
  (card-col 6) (card-row 6))

(defconst CARD-WIDTH 40)
(defconst CARD-HEIGHT 15)

(defn update-cards ()
  (let was (drawn CURSOR-PART))
  (when (changed? CURSOR-PART (here))
    (when was
      (draw-cursor was nil))
    (draw-cursor (here) t))
  (dotimes (zone (zones))
    (update-card zone (card-col zone) (card-row zone))))

(defn draw-cursor (zone on)
  (draw-outline (card-col zone) (card-row zone) CARD-WIDTH CARD-HEIGHT 15 on)
  (draw-text (+ (card-col zone) 10) (card-row zone) (if on " ◀ YOU " "───────"))
  (vector-set! *drawn* (+ TAGS-PART zone) nil))

; Most beats change only a card's countdown.
(defn update-card (zone col row)
  (when (changed? (+ CLASS-PART zone) (ice-class zone))
    (unless (present? zone)
      (draw-erase (+ col 1) (+ row 1) 38 13)
      (vector-set! *drawn* (+ STATE-PART zone) nil)
      (vector-set! *drawn* (+ LOCK-PART zone) nil))
    (draw-text (+ col 14) (+ row 8) (if (present? zone) "LOCK               SWEEP" "LOCK"))
    (draw-big (+ col 14) (+ row 2) 1 (class-name (ice-class zone))))
  (when (changed? (+ STATE-PART zone) (awareness zone))
    (draw-portrait (+ col 2) (+ row 2) (ice-class zone) (awareness zone))
    (when (present? zone)
      (draw-marked (+ col 14) (+ row 6) (= (awareness zone) HUNTED)
                   (str (glyph-at DENSITIES (awareness zone)) " " (state-name (awareness zone))
                        (if (= (awareness zone) HUNTED) "    " " ")))))
  (when (changed? (+ LOCK-PART zone) (cuts-left zone))
    (draw-lock zone (+ col 14) (+ row 10)))
  (when (changed? (+ TAGS-PART zone) (+ (watch zone) (* 8 (decoy zone)) (* 16 (shim zone)) (* 4096 (cloak zone))))
    (draw-tags zone (+ col 2) (+ row 14)))
  (when (present? zone)
    (draw-countdown zone (+ col 38) (+ row 10))))

; Inverted when the very next beat would land it on the operator.
(defn draw-countdown (unit end row)
  (let count (min 99 (next-sweep unit)))
  (let width (if (< count 10) 3 7))
  (half-block-rect (- end 8) (- (row->half row) 1) 4 9 nil)
  (draw-plate (- end width) row width (and (= count 1) (sweep-lands? unit)) (str count)))

; A bar for each cut still to make, and a stub for each one made.
(defn draw-lock (zone col row)
  (let strength (lock-strength (system) zone))
  (let pitch (min 5 (div 15 strength)))
  (half-block-rect col (row->half row) 16 7 nil)
  (if (zero? (cuts-left zone))
      (draw-big col row 1 "OPEN")
      (dotimes (bar strength)
        (let height (if (< bar (cuts-left zone)) 7 1))
        (half-block-rect (+ col (* bar pitch)) (- (+ (row->half row) 7) height) (- pitch 1) height t))))

; They are set into the card's lower edge.
(defn draw-tags (unit col row)
  (let tags (str (if (= (watch unit) unit) "" (str " WATCHES " (watch unit) " "))
                 (if (zero? (decoy unit)) "" " DECOY ")
                 (if (zero? (shim unit)) "" (str " SHIM " (shim unit) " "))
                 (if (zero? (cloak unit)) "" (str " CLOAK " (cloak unit) " "))))
  (draw-fill col row 37 1 "─")
  (draw-text col row tags)
  (draw-block col row 37 1 (= unit (here)))
  (draw-block col row (string-length tags) 1 nil))

; A scanline down the portrait of each unit that has just swept. It is on the half-block layer, so taking it off
; leaves the portrait whole.
(defn animate-sweeps ()
  (when (< 0 (sweeping))
    (for (line 5 26 8)
      (draw-scanlines line t)
      (show-frame)
      (draw-scanlines line nil))
    (sweeping! 0)))

(defn draw-scanlines (line on)
  (dotimes (unit (zones))
    (when (bit? (sweeping) (bit-shl 1 unit))
      (half-block-rect (+ (card-col unit) 1) (+ (row->half (card-row unit)) line 1) 12 1 on))))
