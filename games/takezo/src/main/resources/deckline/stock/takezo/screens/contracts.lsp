; The mission board, and taking a contract from the firmware. It reads the missions' bytes, since loading one is too
; slow for a key.

(defconst LISTED-CONTRACTS 11)

; The tuning in force is that of the mission that was last loaded, if any was.
(defmacro under-cart-tuning (form)
  `(do (let loaded *figures*)
       (set *figures* *tuning*)
       (let result ,form)
       (set *figures* loaded)
       result))

(defn mission-title (n) (mission-name (vector-ref *missions* n)))
(defn mission-worth (n) (under-cart-tuning (reputation-for (setup-byte (vector-ref *missions* n) THREAT-AT))))

(defn mission-reputation-needed (n)
  (under-cart-tuning (tuned class-reputation (setup-byte (vector-ref *missions* n) CONTRACT-CLASS-AT))))

(expose mission-reputation-needed)

(defn chosen-bytes () (vector-ref *missions* *chosen*))
(defn reputable? (n) (<= (mission-reputation-needed n) *reputation*))

(defn refuse-contract () (sound-event refuse) nil)

(defn accept-chosen ()
  (if (and (reputable? *chosen*) (mission-open? *chosen*))
      (do (enter-mission *chosen*) STORY)
      (refuse-contract)))

; The story stands between the board and a game, both ways.
(defn follow-story (key)
  (set *in-game* nil)
  (set *accepted* 0)
  (case (story-screen key)
    (TO-MISSION (set *chosen* (story-mission)) START)
    (TO-BOARD (set *chosen* (mission-to-offer *chosen*)) CONTRACTS)))

(defn mastery-text ()
  (let won 0)
  (dotimes (n (mission-count)) (when (mission-won? n) (inc! won)))
  (str won "/" (mission-count)))

; The spec's pace: five minutes for four turns on the small boards, and longer on the large.
(defn time-text (bytes)
  (words terms.time.minutes 26 "about {minutes:3} minutes"
         (* 5 (ceil (/ (* (setup-byte bytes TURN-LIMIT-AT) (max 7 (setup-byte bytes SIZE-AT))) 28)))))

(defn contract-terms (n bytes)
  (cond ((not (mission-open? n)) (str (padlock) " " (words board.locked 17 "LOCKED")))
        ((reputable? n) (str (+ (setup-byte bytes PAYOUT-AT) (* 256 (setup-byte bytes (+ PAYOUT-AT 1)))) " ¤"))
        (else (str (padlock) " " (words board.needs 17 "REPUTATION {reputation:3}" (mission-reputation-needed n))))))

(definline contract-row (n) (+ 17 (* 5 (mod n LISTED-CONTRACTS))))

(defn draw-contract (n)
  (let bytes (vector-ref *missions* n))
  (let row (contract-row n))
  (let level (setup-byte bytes THREAT-AT))
  (draw-text 4 row (str (if (< n 9) "0" "") (+ n 1) "  " (fitted scenario.name 35 (board-title n))))
  (draw-text 8 (+ row 2) (class-name (setup-byte bytes CONTRACT-CLASS-AT)))
  (draw-text 54 row (words board.threat 19 "THREAT {dots:5}" (substring "●●●●●○○○○" (- 5 level) (- 10 level))))
  (when (mission-won? n)
    (draw-right 51 row (str (if (mission-perfect? n) "★ " "") (words board.won 6 "WON"))))
  (draw-text 54 (+ row 2) (contract-terms n bytes)))

; The cursor is a frame on the half-block layer, so that moving it redraws no text.
(defn frame-contract (n on)
  (let top (- (row->half (contract-row n)) 2))
  (half-block-rect 1 top 74 10 on)
  (half-block-rect 3 (+ top 1) 71 8 nil))

(defn draw-miniature (bytes)
  (let edge (setup-byte bytes SIZE-AT))
  (let pitch (div 33 edge))
  (let span (* pitch edge))
  (let x (+ PANEL (div (- PANEL-WIDTH span) 2)))
  (draw-box (- x 2) 10 (+ span 3) (+ span 3) SINGLE-FRAME)
  (let dots (repeat-glyph (str "." (repeat-glyph " " (- pitch 1))) (- span pitch -1)))
  (dotimes (row edge) (draw-text (+ x (div (- pitch 1) 2)) (+ 12 (div (- pitch 1) 2) (* pitch row)) dots))
  ; Draws the cells that the mission lists from `from` up to `to`.
  (let put (fn (from to glyph)
             (let strip (repeat-glyph glyph (- pitch 1)))
             (for (at from to)
               (let cell (blob-ref bytes at))
               (when (< 0 cell)
                 (let left (+ x (* pitch (mod cell STRIDE))))
                 (let top (+ (- 12 pitch) (* pitch (div cell STRIDE))))
                 (for (y top (+ top pitch -1)) (cell-print left y 1 0 strip))))))
  (let blocked-at (past bytes (past bytes SETUP-SIZE)))
  (let units-at (- UNIT-PLACE-AT CELLS -1))
  (put (+ blocked-at 1) (past bytes blocked-at) "╬")
  (put (- CONTROL-POINT-AT CELLS) (- FORT-AT CELLS) "♦")
  (put units-at (+ units-at SIDE-UNITS) "█")
  (put (+ units-at SIDE-UNITS) (+ units-at SIDE-UNITS SIDE-UNITS) "▒"))

(defwords objective-name terms.objective PANEL-WIDTH
  shares "Win the race for shares" capture "Capture the marked unit" survive "Survive to the last turn" shape "Form a shape")

; The mission board and the briefing both show these.
(defn draw-terms (bytes)
  (let edge (setup-byte bytes SIZE-AT))
  (let turns (setup-byte bytes TURN-LIMIT-AT))
  (figure (words terms.board 20 "Board")
          (if (is turns 1)
              (words terms.board.one-turn 26 "{size} x {size}, 1 turn" edge)
              (words terms.board.size 26 "{size} x {size}, {turns} turns" edge turns)))
  (figure (label terms.opponent "Opponent")
          (if (zero? (setup-byte bytes (+ UNIT-PLACE-AT SIDE-UNITS 1)))
              (value terms.opponent.none "none")
              (level-name (setup-byte bytes THREAT-AT))))
  (figure (words terms.time 20 "Time") (time-text bytes))
  (inc! *row*)
  (paragraph (fitted scenario.briefing (lines 7 PANEL-WIDTH) (briefing bytes))))

(defn draw-chosen ()
  (let bytes (chosen-bytes))
  (draw-right 126 HINT-ROW (str "  " (words board.place 28 "CONTRACT {number:3} OF {count:3}" (+ *chosen* 1) (mission-count))))
  (frame-contract *chosen* t)
  (clear-panel 10 71 1)
  (draw-block PANEL 12 PANEL-WIDTH 4 nil)
  (heading 8 (fitted scenario.name 42 (board-title *chosen*)))
  (cond ((mission-open? *chosen*)
         (draw-miniature bytes)
         (set *row* 48)
         (line (objective-name (setup-byte bytes OBJECTIVE-AT)))
         (draw-terms bytes))
        (else (draw-lock PANEL 12 *chosen*)))
  nil)

(defn draw-contract-page ()
  (let first (- *chosen* (mod *chosen* LISTED-CONTRACTS)))
  (draw-fill 2 16 73 (* 5 LISTED-CONTRACTS) " ")
  (for (n first (min (mission-count) (+ first LISTED-CONTRACTS))) (draw-contract n)))

(defn choose-contract (step)
  (let before *chosen*)
  (set *chosen* (mod (+ before step (mission-count)) (mission-count)))
  (sound-event select)
  (frame-contract before nil)
  (unless (is (div before LISTED-CONTRACTS) (div *chosen* LISTED-CONTRACTS)) (draw-contract-page))
  (draw-chosen))

(defn open-contracts ()
  (set *accepted* 0)
  (set *in-game* nil)
  (review-campaign)
  (start-triggers nil)
  (voice-beat mission-brief)
  (signal menu)
  (clear-screen)
  (voice-status 1 (fitted cart.name 32 (cart-name)))
  (draw-title 1 1 76 52 (words board.tagline 52 "THE BOARD AND THE MIND"))
  (draw-right 126 2 (words board.mastery PANEL-WIDTH "MASTERY {won:7}" (mastery-text)))
  (draw-right 126 4 (words board.earned PANEL-WIDTH "EARNED HERE {credits:8} ¤" (or *purse* 0)))
  (when (< *reputation* UNLIMITED)
    (draw-right 126 6 (words board.reputation PANEL-WIDTH "YOUR REPUTATION {reputation:6}" *reputation*)))
  (draw-text 2 HINT-ROW (if (has-campaign?)
                            (words board.story-keys 94 "CDR next   2 previous   CAR details   EVAL accept   QUOTE story   SYS menu")
                            (words board.keys 94 "CDR next   2 previous   CAR details   EVAL accept   SYS menu")))
  (if (zero? (mission-count))
      (draw-text 2 16 (words board.empty 73 "This cart has no contracts."))
      (do (draw-contract-page) (draw-chosen)))
  nil)

(defn contracts-screen (key)
  (cond ((not key) (open-contracts))
        ((is key KEY-SYS) MENU)
        ((< 0 (mission-count))
         (case key
           ((KEY-CDR KEY-8) (choose-contract 1))
           (KEY-2 (choose-contract -1))
           ((KEY-CAR KEY-INFO) (if (mission-open? *chosen*) BRIEFING (refuse-contract)))
           (KEY-QUOTE (and (retell *chosen*) STORY))
           (KEY-EVAL (accept-chosen))))))

; The missions closest to a threat, and of those the ones not yet won, if there are any.
(defn closest-missions (level)
  (let found nil)
  (let least nil)
  (for (n (- (mission-count) 1) -1 -1)
    (let miss (+ (* 2 (abs (- level (setup-byte (vector-ref *missions* n) THREAT-AT)))) (if (mission-won? n) 1 0)))
    (when (or (not least) (< miss least))
      (set least miss)
      (set found nil))
    (when (is miss least) (push! n found)))
  found)

; A contract with a threat gets one of the closest missions, chosen by its id. One with only an id gets that mission,
; counted from 1.
(defn mission-for (id level)
  (let closest (and level (closest-missions level)))
  (if closest (nth closest (mod (- id 1) (length closest))) (- (min id (mission-count)) 1)))

; Returns START for a contract that is not already under way, or else nil.
(defn take-contract (id level)
  (when (and id (/= (+ (mod id 255) 1) *accepted*) (< 0 (mission-count)))
    (set *accepted* (+ (mod id 255) 1))
    (set *chosen* (mission-for id level))
    START))
