; A contract before it is accepted: its terms and its whole board.

(deftexts LEGEND
  "■ A solid unit is yours." "□ An outlined unit is the opponent's."
  "♦ Control point: hold more, and gain a share."
  "▒ Your fort." "░ Their fort." "╬ Blocked ground." "★ The unit to capture." "A hurt unit shows its health.")

(defn draw-briefing ()
  (load-mission (chosen-bytes))
  (settle-goal)
  (mission! *chosen*)
  (fresh-screen "BRIEFING")
  (draw-board 0)
  (headline "BRIEFING")
  (heading 8 (text-of CLASS-NAMES (contract-class)))
  (figure "Pays up to" (str (payout) " ¤"))
  (figure "In full for" (str "a win by turn " (quick-turn) ", with no losses"))
  (figure "Needs reputation" (reputation-needed (chosen-bytes)))
  (line (objective-text))
  (draw-terms (chosen-bytes))
  (heading 44 "READING THE BOARD")
  (dotimes (i 8) (line (text-of LEGEND i)))
  (key-hints "EVAL accept   BACK contracts")
  nil)

(defn briefing-screen (key)
  (case key
    (KEY-EVAL (accept-chosen))
    (KEY-BACK CONTRACTS)
    (else (unless key (draw-briefing)))))
