; The run screen's other regions: identity band, unit detail, loadout strip and status echo. Also its two dialogs.

(page run screen)

(deftexts CLASS-NOTES
  "Slow and common. Cuts and sweeps in its zone raise it."
  "Like JUNK, but it sweeps more often."
  "Its sweeps find you anywhere, and each climb provokes its neighbours."
  "One cut or sweep and it hunts you, and each broadcasts your position."
  "Nothing is stationed here any more.")

(defn draw-run ()
  (clear-screen)
  (draw-identity)
  (draw-zone-map)
  (draw-unit-detail (here))
  (if (zero? (inspecting)) (draw-forecast) (draw-dossier (ice-class (here))))
  (draw-loadout (selected))
  (draw-footer *headline*
               (cond ((not (system-open?)) (str (cuts-to-go) " TO CUT"))
                     ((last-system?) "EVAL: REPORT")
                     (else "LINK: ONWARD"))
               (str "CAR/CDR move  CONS cut  NIL wait  1-" (tuned SLOTS)
                    " slot  APPLY spend  INFO inspect  LINK onward  EVAL report  QUOTE swap  BACK withdraw"))
  (case *screen*
    (RUN-SCREEN (animate-sweeps))
    (CONFIRM-SCREEN (draw-dialog "WITHDRAW?" "The contract is abandoned and pays nothing."
                                 "EVAL or BACK withdraws. Any other key stays in."))
    (else (draw-dialog "HOT SWAP" "The run is saved in the phase chain. The cart can be pulled."
                       "Put it back, or press QUOTE or EVAL, to resume."))))

(defn draw-dialog (title first second)
  (draw-erase 16 23 96 25)
  (draw-box 18 24 92 23 DOUBLE-FRAME)
  (draw-big-centred 64 28 2 title)
  (draw-centred 64 39 first)
  (draw-centred 64 42 second))

(defn draw-identity ()
  (draw-big 1 2 1 (clip-big (system-name (system)) 50))
  (draw-text 1 6 (clip-text (contract-line) 50))
  (dotimes (index (chain-systems))
    (let col (+ 54 (* 5 index)))
    (draw-fill col 2 3 3 (cond ((< index (system)) "▒") ((= index (system)) "█") (else "░")))
    (when (< 0 index)
      (draw-text (- col 2) 3 "──")))
  (draw-text 54 6 (clip-text (str (+ (system) 1) "/" (chain-systems) " " (system-name (system))) 25))
  (draw-meter 81 2 33 (shown-trace) (tuned TRACE-LIMIT))
  (draw-meter 81 3 33 (shown-trace) (tuned TRACE-LIMIT))
  (draw-trace-graph 81 11 33 4)
  (draw-big-right 126 2 (str (shown-trace)))
  (draw-marked 120 6 (<= (tuned SPAWN-TRACE) (shown-trace)) " TRACE ")
  (draw-rule 0 7 SCREEN-COLUMNS))

(defn draw-pair (row key value)
  (draw-text 3 row key)
  (draw-text 16 row value))

(defn draw-unit-detail (unit)
  (draw-panel 0 42 63 15 (unit-name unit))
  (cond ((present? unit)
         (draw-pair 44 "CLASS" (class-name (ice-class unit)))
         (draw-pair 46 "STATE" (text-of STATE-NAMES (awareness unit)))
         (draw-pair 48 "WATCHES" (str "zone " (watch unit) (if (= (ice-class unit) HUNTER) "; sweeps everywhere" "")))
         (draw-pair 50 "NEXT SWEEP" (str "in " (next-sweep unit) ", then every " (cadence unit) " beats"))
         (draw-pair 52 "NOISE"
                    (cond ((= (ice-class unit) BLACK) "hunts on first contact")
                          ((zero? (tapped unit)) (str (accum unit) " of ?  (TAP reveals the threshold)"))
                          (else (str (accum unit) " of " (threshold unit) " to the next state")))))
        (else (draw-pair 44 "CLASS" "removed")))
  (draw-pair 54 "CLOCK" (str "beat " (beats) (if (zero? (runtime-clock)) ", one for each action" ", running live"))))

; The next sixteen beats. A sweep is solid if it would find the operator where they stand now.
(defn draw-forecast ()
  (draw-panel 64 42 64 15 "SWEEPS   ■ finds you here   □ misses")
  (draw-text 78 43 "1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16")
  (dotimes (unit (zones))
    (let row (+ 45 (* 2 unit)))
    (draw-marked 66 row (= unit (here)) (str " " unit " " (class-name (ice-class unit)) " "))
    (when (present? unit)
      (draw-text 78 row ".  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .")
      (let beat (next-sweep unit))
      (while (<= beat 16)
        (draw-text (+ 75 (* 3 beat)) row (if (and (< (cloak unit) beat) (in-reach? unit)) "■" "□"))
        (add! beat (cadence unit))))))

(defn draw-dossier (class)
  (draw-panel 64 42 64 15 "DOSSIER")
  (draw-wrapped 66 44 60 (text-of CLASS-NOTES class))
  (dotimes (grade (if (< class GONE) 3 0))
    (let names "")
    (dotimes (breaker BREAKERS)
      (when (= (grain breaker class) grade)
        (set names (str names " " (breaker-name breaker)))))
    (draw-text 66 (+ 49 (* 2 grade)) (text-of GRADE-NAMES grade))
    (draw-text 72 (+ 49 (* 2 grade)) (clip-text names 55))))
