; The SYS menu, and the guides that it opens.

(defenum ITEM-CLOSE ITEM-KEYS ITEM-RULES ITEM-ACCESS ITEM-ABANDON)
(defwords item-name menu 34
  back "Go back" controls "The keys" rules "How to play" access "Access code" abandon "Abandon the contract")

(defvar *item* ITEM-CLOSE)

(defn item-count () (if *in-game* (+ ITEM-ABANDON 1) ITEM-ABANDON))

(defn draw-items ()
  (dotimes (item (item-count))
    (draw-text 50 (+ 32 (* 3 item)) (str (if (is item *item*) "▶ " "  ") (item-name item))))
  nil)

(defn choose-item (step)
  (set *item* (mod (+ *item* step (item-count)) (item-count)))
  (draw-items))

(defn close-menu () (if *in-game* TABLE CONTRACTS))

(defn menu-screen (key)
  (case (or key KEY-COUNT)
    (KEY-COUNT (set *item* ITEM-CLOSE)
               (draw-box 40 22 48 28 DOUBLE-FRAME)
               (draw-big-centred 64 25 1 (words menu.title (large 44) "MENU"))
               (draw-fill 0 HINT-ROW SCREEN-COLUMNS 1 " ")
               (key-hints menu.keys "CDR next   2 previous   EVAL choose   BACK close")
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

; A guide is a list of terms, each with what it means.
(defwords key-term guide.key 15
  nil "CDR" nil "2 4 6 8" nil "EVAL" nil "5" nil "ATOM, EVAL" nil "CONS, EVAL" nil "0, EVAL"
  nil "APPLY" nil "CAR" nil "INFO" nil "LAMBDA" nil "QUOTE, EQ" nil "LINK" nil "BACK")

(defwords key-text guide.key 106
  select "Select your next unit. NIL selects none."
  steer "Steer the cursor. 1, 3, 7 and 9 steer it diagonally."
  commit "Move to the cursor, or move beside the enemy there and strike it."
  pin "Pin the cell to strike from, which is otherwise the nearest."
  fortify "Fortify the cell that the unit stands on."
  pair "Pair the unit with the one beside it. CONS again points at another."
  pass "Pass."
  preview "Preview the order. There CDR and CAR try the unit's other moves, and INFO weighs the risk."
  details "Open the details of the unit under the cursor."
  views "The next view. Tap twice for the group under the cursor, and hold for the shapes."
  hint "Ask the voice for a shape."
  bookmark "Bookmark a position, and compare bookmarks."
  history "Step through the game's history."
  back "Close the view, or deselect, or offer to abandon the contract.")

(defwords rule-term guide.term 15
  turn "A turn" strikes "Strikes" influence "Influence" shares "Shares" supply "Supply" shapes "Shapes" pairs "Pairs"
  losing "Losing" reputation "Reputation")

(defwords rule-text guide.rule (lines 2 106)
  turn "One unit moves along rows and columns, through empty cells, and may then strike an enemy beside it. Or it fortifies, or pairs, or you pass."
  strikes "Each other unit of yours beside the target adds to the blow. A fort, a shape and some pairs take from it."
  influence "A unit claims the cells round it, the nearest most strongly. The side with more influence holds a cell."
  shares "Hold more ♦ control points than the opponent as your turn begins, and you gain a share."
  supply "A unit that no chain of near friends links to your [Executive](unit.executive.name) moves less far."
  shapes "Three in a row, three in an L, or two by two."
  pairs "Some kinds of unit work well together, and a unit's details list them. A pair works while its units are side by side."
  losing "You lose with your last unit, or when the turns run out with a capture or a shape still to make."
  reputation "A first win earns it. It opens harder contracts, and the views marked with a padlock.")

(defn draw-guide (of-keys)
  (let row 12)
  (clear-screen)
  (draw-big 4 4 1 (if of-keys
                      (words guide.key.title (large 120) "THE KEYS")
                      (words guide.rule.title (large 120) "HOW TO PLAY")))
  (dotimes (i (if of-keys 14 9))
    (draw-text 4 row (if of-keys (key-term i) (rule-term i)))
    (set row (+ 2 (draw-wrapped 20 row 106 (if of-keys (key-text i) (rule-text i))))))
  (key-hints guide.keys "BACK close")
  nil)

(defn guide-screen (key)
  (if key
      (and (or (is key KEY-BACK) (is key KEY-SYS) (is key KEY-EVAL)) (close-menu))
      (draw-guide (is *screen* KEY-GUIDE))))
