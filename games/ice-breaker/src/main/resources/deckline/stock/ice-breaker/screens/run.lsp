; The run screen's changing parts, in the order they are drawn.

(defconst GRAPH-BEATS 33)

(defn open-run-screen ()
  (drawing-screen (draw-run-frame))
  (let arrival *arrival*)
  (when arrival
    (set *arrival* nil)
    (fill-bytes *news* 0 NEWS-SIZE 0)
    (react arrival)))

(defn draw-run ()
  (when (changed? TRACE-PART (shown-trace))
    (draw-trace (drawn TRACE-PART)))
  (when (< 0 (beats))
    (graph-beat (- (beats) 1)))
  (when (< 0 (kit-changed))
    (kit-changed! 0)
    (forget-drawn UNIT-PART)
    (update-loadout (selected))
    (update-tags (here)))
  (update-cards)
  (update-unit-detail (here))
  (update-right-panel)
  (unless *hint*
    (draw-footer *headline*))
  (let cuts (cuts-to-go))
  (when (changed? RIGHT-PART (min cuts 1))
    (draw-next-step cuts))
  (when (and (changed? COUNT-PART cuts) (< 0 cuts))
    (draw-count 95 67.5 nil cuts))
  (when (< 0 (sweeping))
    (animate-sweeps)))

(defn draw-next-step (cuts)
  (draw-prompt (cond ((< 0 cuts) (words run.to-cut (large 23) "TO CUT"))
                     ((last-system?) (words run.report (large 57) "EVAL: REPORT"))
                     (else (words run.onward (large 57) "LINK: ONWARD")))))

(defn draw-trace (shown)
  (for (row 2 4)
    (draw-meter 81 row GRAPH-BEATS shown (tuned trace-limit)))
  (draw-block 115 2 13 4 nil)
  (draw-big-right 126 2 (str shown))
  (draw-marked 114 6 (<= (tuned spawn-trace) shown)
               (str " " (words run.trace 12 "TRACE OF {limit:3}" (tuned trace-limit)) " ")))

; The graph does not scroll. It is drawn from the left again and again, with a gap after the newest beat.
(defn graph-beat (beat)
  (let col (+ 81 (mod beat GRAPH-BEATS)))
  (half-block-rect col 7 2 5 nil)
  (draw-trace-bar col 11 4 beat))
