; What Adaptive carries from one game to the next.

; `liking` is how much of the operator's play under fire has been of each kind. The cart's save keeps the whole blob.
(deffields *learned* LEARNED-SIZE (liking HABIT-KINDS) games-seen (unused 3))

; Each game counts as much as all those before it together, so a false pattern can be taught and an old one fades.
(defn learn-from-game ()
  (let moves 0)
  (dotimes (seen HABIT-KINDS) (add! moves (tally seen)))
  (when (< 0 moves)
    (games-seen! (min 255 (+ (games-seen) 1)))
    (dotimes (seen HABIT-KINDS) (liking! seen (div (+ (liking seen) (/ (* 255 (tally seen)) moves)) 2)))))

; 1 more than the kind of move that the operator is known for, or 0 for a stranger.
(defn reputed-habit ()
  (let usual GUARDING)
  (dotimes (seen HABIT-KINDS)
    (when (< (liking usual) (liking seen)) (set usual seen)))
  (if (zero? (games-seen)) 0 (+ usual 1)))
