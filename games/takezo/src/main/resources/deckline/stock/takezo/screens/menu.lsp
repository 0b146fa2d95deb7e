; The SYS menu, and the guides that it opens.

(defenum ITEM-CLOSE ITEM-KEYS ITEM-RULES ITEM-ACCESS ITEM-ABANDON)
(deftexts ITEM-NAMES "Go back" "The keys" "How to play" "Access code" "Abandon the contract")

(defvar *item* ITEM-CLOSE)

(defn item-count () (if *in-game* (+ ITEM-ABANDON 1) ITEM-ABANDON))

(defn draw-items ()
  (dotimes (item (item-count))
    (draw-text 50 (+ 32 (* 3 item)) (str (if (is item *item*) "▶ " "  ") (text-of ITEM-NAMES item))))
  nil)

(defn choose-item (step)
  (set *item* (mod (+ *item* step (item-count)) (item-count)))
  (draw-items))

(defn close-menu () (if *in-game* TABLE CONTRACTS))

(defn menu-screen (key)
  (case (or key KEY-COUNT)
    (KEY-COUNT (set *item* ITEM-CLOSE)
               (draw-box 40 22 48 28 DOUBLE-FRAME)
               (draw-big-centred 64 25 1 "MENU")
               (draw-fill 0 HINT-ROW SCREEN-COLUMNS 1 " ")
               (key-hints "CDR next   2 previous   EVAL choose   BACK close")
               (draw-items))
    ((KEY-CDR KEY-8) (choose-item 1))
    (KEY-2 (choose-item -1))
    ((KEY-BACK KEY-SYS) (close-menu))
    (KEY-EVAL (case *item*
                (ITEM-KEYS KEY-GUIDE)
                (ITEM-RULES RULE-GUIDE)
                (ITEM-ACCESS ACCESS)
                (ITEM-ABANDON (show ABANDON))
                (else (close-menu))))))

(defn access-screen (key)
  (unless key (clear-screen))
  (when (access-dialog key)
    (count-reputation)
    (close-menu)))

; Pairs of a term and what it means.
(deftexts KEY-TEXTS
  "CDR" "Select your next unit. NIL selects none."
  "2 4 6 8" "Steer the cursor. 1, 3, 7 and 9 steer it diagonally."
  "EVAL" "Move to the cursor, or move beside the enemy there and strike it."
  "5" "Pin the cell to strike from, which is otherwise the nearest."
  "ATOM, EVAL" "Fortify the cell that the unit stands on."
  "CONS, EVAL" "Pair the unit with the one beside it. CONS again points at another."
  "0, EVAL" "Pass."
  "APPLY" "Preview the order. There CDR and CAR try the unit's other moves, and INFO weighs the risk."
  "CAR" "Open the details of the unit under the cursor."
  "INFO" "The next view. Tap twice for the group under the cursor, and hold for the shapes."
  "LAMBDA" "Ask the voice for a shape."
  "QUOTE, EQ" "Bookmark a position, and compare bookmarks."
  "LINK" "Step through the game's history."
  "BACK" "Close the view, or deselect, or offer to abandon the contract.")

(deftexts RULE-TEXTS
  "A turn" "One unit moves along rows and columns, through empty cells, and may then strike an enemy beside it. Or it fortifies, or pairs, or you pass."
  "Strikes" "Each other unit of yours beside the target adds to the blow. A fort, a shape and some pairs take from it."
  "Influence" "A unit claims the cells round it, the nearest most strongly. The side with more influence holds a cell."
  "Shares" "Hold more ♦ control points than the opponent as your turn begins, and you gain a share."
  "Supply" "A unit that no chain of near friends links to your Executive moves less far."
  "Shapes" "Three in a row, three in an L, or two by two."
  "Pairs" "Some kinds of unit work well together, and a unit's details list them. A pair works while its units are side by side."
  "Losing" "You lose with your last unit, or when the turns run out with a capture or a shape still to make."
  "Reputation" "A first win earns it. It opens harder contracts, and the views marked with a padlock.")

(defn guide-screen (key title texts count)
  (if key
      (and (or (is key KEY-BACK) (is key KEY-SYS) (is key KEY-EVAL)) (close-menu))
      (do (let row 12)
          (clear-screen)
          (draw-big 4 4 1 title)
          (dotimes (i count)
            (draw-text 4 row (text-of texts (* 2 i)))
            (set row (+ 2 (draw-wrapped 20 row 100 (text-of texts (+ (* 2 i) 1))))))
          (key-hints "BACK close")
          nil)))
