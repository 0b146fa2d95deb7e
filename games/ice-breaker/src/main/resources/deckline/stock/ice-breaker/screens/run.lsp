; The run screen's changing parts, in the order they are drawn.

(defconst GRAPH-BEATS 33)

(defn open-run-screen ()
  (drawing-screen (draw-run-frame))
  (let arrival *arrival*)
  (when arrival
    (set *arrival* nil)
    (rehearse)
    (react arrival nil)))

(defn draw-run ()
  (when (changed? TRACE-PART (shown-trace))
    (draw-trace (drawn TRACE-PART)))
  (when (< 0 (beats))
    (graph-beat (- (beats) 1)))
  (when (< 0 (kit-changed))
    (kit-changed! 0)
    (update-loadout (selected))
    (update-tags (here)))
  (update-cards)
  (update-unit-detail (here))
  (update-right-panel)
  (let cuts (cuts-to-go))
  (draw-footer *headline* (cond ((< 0 cuts) "TO CUT") ((last-system?) "EVAL: REPORT") (else "LINK: ONWARD")))
  (when (and (changed? COUNT-PART cuts) (< 0 cuts))
    (draw-count 95 67.5 nil cuts))
  (if (= *screen* RUN-SCREEN) (animate-sweeps) (draw-dialog)))

(defn draw-trace (shown)
  (for (row 2 4)
    (draw-meter 81 row GRAPH-BEATS shown (tuned trace-limit)))
  (draw-block 115 2 13 4 nil)
  (draw-big-right 126 2 (str shown))
  (draw-marked 114 6 (<= (tuned spawn-trace) shown) (str " TRACE OF " (tuned trace-limit) " ")))

; The graph does not scroll. It is drawn from the left again and again, with a gap after the newest beat.
(defn graph-beat (beat)
  (let col (+ 81 (mod beat GRAPH-BEATS)))
  (half-block-rect col 7 2 5 nil)
  (draw-trace-bar col 11 4 beat))
