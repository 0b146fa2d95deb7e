; The parts of the run screen that stay the same until the next system.

(defwords detail-label unit.label 12
  state "STATE" watches "WATCHES" sweep "SWEEPS" noise "NOISE" apply "APPLY IS" beat "BEAT")

(defn draw-run-frame ()
  (start-screen)
  (set *spoken-system* (spoken (fitted chain.systems.name 12 (system-name (system)))))
  (draw-big 1 2 1 (fitted chain.systems.name (large 50) (system-name (system))))
  (draw-text 1 6 (contract-line))
  (draw-chain-position 54)
  (draw-rule 0 7 SCREEN-COLUMNS)
  (draw-ring)
  (dotimes (zone (zones))
    (place-card zone)
    (draw-card zone))
  (draw-box 0 42 63 15 SINGLE-FRAME)
  (dotimes (line 6)
    (draw-text 3 (+ 44 (* 2 line)) (detail-label line)))
  (draw-forecast-frame)
  (draw-slots)
  (kit-changed! 1)
  (for (beat (max 0 (- (beats) GRAPH-BEATS)) (beats))
    (graph-beat beat))
  (draw-centred 64 72
                (words run.keys 128
                       "CAR/CDR move  CONS cut  NIL wait  1-{slots:1} slot  APPLY spend  INFO inspect  LINK onward  EVAL report  QUOTE swap  BACK withdraw"
                       (tuned slots))))

(defn draw-chain-position (col)
  (dotimes (index (chain-systems))
    (let left (+ col (* 5 index)))
    (draw-fill left 2 3 3 (cond ((< index (system)) "▒") ((= index (system)) "█") (else "░")))
    (when (< 0 index)
      (draw-text (- left 2) 3 "──")))
  (draw-text col 6 (str (+ (system) 1) "/" (chain-systems) " " (fitted chain.systems.name 21 (system-name (system))))))

; The upper cards run from the left, and the lower ones back from the right.
(defn place-card (zone)
  (let uppers (div (+ (zones) 1) 2))
  (let upper (< zone uppers))
  (let place (if upper zone (- (zones) zone 1)))
  (card-row! zone (if upper 8 26))
  (card-col! zone (if (= 3 (if upper uppers (- (zones) uppers))) (* 44 place) (+ 12 (* 64 place)))))

; The cards are drawn over it.
(defn draw-ring ()
  (draw-fill 26 15 76 1 "═")
  (draw-fill 26 33 76 1 "═")
  (draw-fill 26 23 1 3 "║")
  (draw-fill 101 23 1 3 "║")
  (draw-text 26 24 "▲")
  (draw-text 101 24 "▼"))

; The voice speaks in lower case.
(defn spoken (text)
  (let said "")
  (dotimes (i (string-length text))
    (let code (string-ref text i))
    (set said (str said (char->string (if (and (<= (char "A") code) (<= code (char "Z"))) (+ code 32) code)))))
  said)
