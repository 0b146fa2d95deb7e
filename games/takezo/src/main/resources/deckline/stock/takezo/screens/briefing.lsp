; A contract before it is accepted: its terms, which the mission board shows too, and its whole board.

(page terms tool)

(defn chosen-bytes () (vector-ref *missions* *chosen*))
(defn mission-byte (bytes at) (blob-ref bytes (- at CELLS)))
(defn reputation-needed (bytes) (tuned class-reputation (mission-byte bytes CONTRACT-CLASS-AT)))
(defn contract-open? (bytes) (<= (reputation-needed bytes) (reputation)))

(defn accept-chosen ()
  (if (contract-open? (chosen-bytes)) START (do (sound-event refuse) nil)))

(defn draw-terms ()
  (line (objective-text))
  (figure "Board" (str (size) " x " (size) ", " (turn-limit) " turns"))
  (figure "Opponent" (if (units OPPONENT) (text-of LEVEL-NAMES (threat)) "none"))
  (inc! *row*)
  (paragraph (briefing)))

(page briefing screen)

(deftexts LEGEND
  "■ A solid unit is yours." "□ An outlined unit is the opponent's."
  "♦ Control point: hold more, and gain a share."
  "▒ Your fort." "░ Their fort." "★ The unit to capture." "A hurt unit shows its health.")

(defn briefing-screen (key)
  (case key
    (KEY-EVAL (accept-chosen))
    (KEY-BACK CONTRACTS)
    (else (fresh-screen "BRIEFING")
          (draw-board 0)
          (headline "BRIEFING")
          (heading 8 (text-of CLASS-NAMES (contract-class)))
          (figure "Pays up to" (str (payout) " ¤"))
          (figure "In full for" (str "a win by turn " (quick-turn) ", with no losses"))
          (figure "Needs reputation" (reputation-needed (chosen-bytes)))
          (draw-terms)
          (heading 40 "READING THE BOARD")
          (dotimes (i 7) (line (text-of LEGEND i)))
          (key-hints "EVAL accept   BACK contracts")
          nil)))
