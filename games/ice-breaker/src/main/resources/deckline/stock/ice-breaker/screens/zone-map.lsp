; The zone map, rows 8 to 40: a card for each zone, in a ring that CDR walks clockwise.

; Where each card of this system is, and how far apart the bars of its lock are.
(deffields *cards* CARDS-SIZE
  (card-col 6) (card-row 6) (lock-pitch 6))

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
  (draw-sides (card-col zone) (card-row zone) CARD-WIDTH CARD-HEIGHT on)
  (draw-marked (+ (card-col zone) 10) (card-row zone) on (if on (blanks 29) "─────────────────────────────"))
  (when on (draw-inverse (+ (card-col zone) 11) (card-row zone) (words zone.you 27 "◀ YOU"))))

; Most beats change only a card's countdown. It is inverted when the very next beat would land on the operator.
(defn update-card (zone col row)
  (when (changed? (+ STATE-PART zone) (awareness zone))
    (draw-awareness zone col row))
  (when (changed? (+ LOCK-PART zone) (cuts-left zone))
    (draw-cuts zone (+ col 14) (+ row 10)))
  (when (changed? (+ TIMERS-PART zone) (+ (shim zone) (* 256 (cloak zone))))
    (draw-timer (+ col 19) (+ row 14)
                (and (< 0 (shim zone)) (words zone.shim 7 "[SHIM](breaker.shim.name) {beats}" (shim zone))))
    (draw-timer (+ col 28) (+ row 14)
                (and (< 0 (cloak zone)) (words zone.cloak 9 "[CLOAK](breaker.cloak.name) {beats}" (cloak zone)))))
  (when (present? zone)
    (draw-count (+ col 31) (+ row 10) (and (= (next-sweep zone) 1) (sweep-lands? zone)) (next-sweep zone))))

(defn draw-awareness (zone col row)
  (shade-portrait zone (awareness zone))
  (when (present? zone)
    (draw-marked (+ col 14) (+ row 6) (= (awareness zone) HUNTED)
                 (str (glyph-at "░▒▓" (awareness zone)) " " (state-name (awareness zone))))))

; Each cut that has been made leaves only a stub of its bar.
(defn draw-cuts (zone col row)
  (let whole (* (cuts-left zone) (lock-pitch zone)))
  (half-block-rect (+ col whole) (row->half row) (- 16 whole) (if (zero? whole) 7 6) nil)
  (when (zero? whole)
    (draw-big col row 1 (words zone.open (large 16) "OPEN"))))

; Timers and tags are set into the card's lower edge.
(defn draw-timer (col row text)
  (draw-text col row "───────────")
  (when text
    (draw-text col row (str " " text " "))))

(defn update-tags (unit)
  (when (changed? (+ TAGS-PART unit) (+ (watch unit) (* 8 (decoy unit))))
    (draw-tags unit)))

(defn draw-tags (unit)
  (let col (+ (card-col unit) 1))
  (let row (+ (card-row unit) 14))
  (draw-text col row "──────────────────")
  (draw-text col row (str (if (= (watch unit) unit) "" (str " " (words zone.watches 9 "WATCHES {zone:1}" (watch unit)) " "))
                          (if (zero? (decoy unit)) "" (str " " (words zone.decoy 5 "[DECOY](breaker.decoy.name)") " ")))))

; A card with its lock whole, for update-card to fill in.
(defn draw-card (zone)
  (let col (card-col zone))
  (let row (card-row zone))
  (draw-panel col row CARD-WIDTH CARD-HEIGHT (words zone.title 6 "ZONE {zone:1}" zone))
  (draw-portrait zone (+ col 2) (+ row 2) (ice-class zone))
  (draw-name (+ col 14) (+ row 2) 25 (class-name (ice-class zone)))
  (draw-text (+ col 14) (+ row 8) (words zone.lock 11 "LOCK"))
  (when (present? zone)
    (draw-right (+ col 36) (+ row 8) (words zone.sweep 11 "SWEEP")))
  (update-tags zone)
  (lock-pitch! zone (min 5 (div 15 (lock-strength (system) zone))))
  (dotimes (bar (lock-strength (system) zone))
    (half-block-rect (+ col 14 (* bar (lock-pitch zone))) (row->half (+ row 10)) (- (lock-pitch zone) 1) 7 t)))

; A scanline down the portrait of each unit that has just swept. It is on the half-block layer, so taking it off
; leaves the portrait whole.
(defn animate-sweeps ()
  (for (line 4 25 8)
    (draw-scanlines line t)
    (show-frame)
    (draw-scanlines line nil))
  (sweeping! 0))

(defn draw-scanlines (line on)
  (dotimes (unit (zones))
    (when (bit? (sweeping) (bit-shl 1 unit))
      (half-block-rect (+ (card-col unit) 1) (+ (* 2 (card-row unit)) line) 12 1 on))))
