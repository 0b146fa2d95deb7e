; The zone map, rows 8 to 40: a card for each zone, in a ring that CDR walks clockwise.

; For each zone, a number that stands for its card as it was last drawn.
(defvar *card-looks* nil)

(page run screen)

(defconst CARD-WIDTH 40)
(defconst CARD-HEIGHT 15)

(definline upper-zones ()
  (div (+ (zones) 1) 2))

(defn card-row (zone)
  (if (< zone (upper-zones)) 8 26))

; The upper cards run from the left, and the lower ones back from the right.
(defn card-col (zone)
  (let upper (< zone (upper-zones)))
  (let place (if upper zone (- (zones) zone 1)))
  (if (= 3 (if upper (upper-zones) (- (zones) (upper-zones))))
      (* 44 place)
      (+ 12 (* 64 place))))

; Most beats change only a card's countdown and timers.
(defn update-card (zone col row)
  (let tags (unit-tags zone))
  (let look (+ (awareness zone) (if (= zone (here)) 3 0) (* 6 (cuts-left zone)) (* 48 (decoy zone))
               (* 96 (ice-class zone)) (* 480 (string-length tags))))
  (when (/= look (vector-ref *card-looks* zone))
    (vector-set! *card-looks* zone look)
    (draw-card zone col row))
  (when (present? zone)
    (draw-text (+ col 2) (+ row 14) tags)
    (draw-block (+ col 30) (+ row 9) 9 5 nil)
    (draw-countdown zone (+ col 38) (+ row 10))))

(defn draw-card (zone col row)
  (let lit (= zone (here)))
  (draw-box col row CARD-WIDTH CARD-HEIGHT (if lit SOLID-FRAME SINGLE-FRAME))
  (draw-text (+ col 2) row (str " ZONE " zone (if lit "  ◀ YOU " " ")))
  (draw-portrait (+ col 2) (+ row 2) (ice-class zone) (awareness zone))
  (draw-big (+ col 14) (+ row 2) 1 (class-name (ice-class zone)))
  (draw-lock zone (+ col 14) (+ row 10))
  (when (< 0 (decoy zone))
    (draw-text (+ col 31) row " DECOY "))
  (when (present? zone)
    (draw-marked (+ col 14) (+ row 6) (= (awareness zone) HUNTED)
                 (str (glyph-at DENSITIES (awareness zone)) " " (text-of STATE-NAMES (awareness zone)) " "))
    (draw-text (+ col 33) (+ row 8) "SWEEP")))

; Inverted when the very next beat would land it on the operator.
(defn draw-countdown (unit end row)
  (let count (str (min 99 (next-sweep unit))))
  (let width (big-width count))
  (draw-plate (- end width) row width (and (= (next-sweep unit) 1) (sweep-lands? unit)) count))

; A bar for each cut still to make, and a stub for each one made.
(defn draw-lock (zone col row)
  (let pitch (div 15 (tuned CUTS-PER-LOCK)))
  (draw-text col (- row 2) "LOCK")
  (if (zero? (cuts-left zone))
      (draw-big col row 1 "OPEN")
      (dotimes (bar (tuned CUTS-PER-LOCK))
        (let height (if (< bar (cuts-left zone)) 7 1))
        (half-block-rect (+ col (* bar pitch)) (- (+ (row->half row) 7) height) (- pitch 1) height t))))

(defn unit-tags (unit)
  (str (if (= (watch unit) unit) "" (str " WATCHES " (watch unit) " "))
       (if (zero? (shim unit)) "" (str " SHIM " (shim unit) " "))
       (if (zero? (cloak unit)) "" (str " CLOAK " (cloak unit) " "))))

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
