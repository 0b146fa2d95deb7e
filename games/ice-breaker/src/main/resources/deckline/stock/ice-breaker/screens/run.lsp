; The run screen's changing parts, in the order they are drawn.

(page run screen)

(defn draw-run ()
  (cond (*fresh*
         (set *card-looks* (make-vector MOST-ZONES))
         (draw-loadout (selected)))
        (*stale-slot* (update-loadout)))
  (draw-trace)
  (dotimes (zone (zones))
    (update-card zone (card-col zone) (card-row zone)))
  (draw-unit-detail (here))
  (if *inspecting* (draw-dossier (ice-class (here))) (draw-forecast))
  (draw-footer *headline*
               (cond ((= *screen* LOST-SCREEN) "EVAL: DEBRIEF")
                     ((not (system-open?)) (str (cuts-to-go) " TO CUT"))
                     ((last-system?) "EVAL: REPORT")
                     (else "LINK: ONWARD")))
  (if (or (= *screen* CONFIRM-SCREEN) (= *screen* HOLD-SCREEN)) (draw-question) (animate-sweeps)))

(defn draw-trace ()
  (let shown (shown-trace))
  (draw-block 81 1 47 6 nil)
  (for (row 2 4)
    (draw-meter 81 row 33 shown (tuned TRACE-LIMIT)))
  (let first (max 0 (- (beats) 33)))
  (for (beat first (beats))
    (draw-trace-bar (+ 81 (- beat first)) 11 4 beat))
  (draw-big-right 126 2 (str shown))
  (draw-marked 120 6 (<= (tuned SPAWN-TRACE) shown) " TRACE "))
