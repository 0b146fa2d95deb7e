; A contract before it is accepted: its terms and its whole board.

(defwords legend-line legend PANEL-WIDTH
  yours "■ A solid unit is yours."
  theirs "□ An outlined unit is the opponent's."
  point "♦ Control point: hold more, and gain a share."
  your-fort "▒ Your fort."
  their-fort "░ Their fort."
  blocked "╬ Blocked ground."
  target "★ The unit to capture."
  hurt "A hurt unit shows its health.")

(defn draw-briefing ()
  (load-mission (chosen-bytes))
  (settle-goal)
  (mission! *chosen*)
  (fresh-screen (section briefing.section "BRIEFING"))
  (draw-board 0)
  (headline (words briefing.headline (large PANEL-WIDTH) "BRIEFING"))
  (heading 8 (class-name (contract-class)))
  (figure (label briefing.pays "Pays up to") (str (payout) " ¤"))
  (figure (words briefing.in-full 13 "In full for")
          (words briefing.in-full.terms 34 "a win by turn {turn}, with no losses" (quick-turn)))
  (figure (label briefing.reputation "Needs reputation") (mission-reputation-needed *chosen*))
  (line (objective-text))
  (draw-terms (chosen-bytes))
  (heading 44 (title legend.title "READING THE BOARD"))
  (dotimes (i 8) (line (legend-line i)))
  (key-hints briefing.keys "EVAL accept   BACK contracts")
  nil)

(defn briefing-screen (key)
  (case key
    (KEY-EVAL (accept-chosen))
    (KEY-BACK CONTRACTS)
    (else (unless key (draw-briefing)))))
