; The stages of choosing a move:
;
;   style.lsp    picks the personality's style, and the units that it singles out
;   courses.lsp  maps where each unit of both sides should be going
;   gains.lsp    lists a position's most promising moves
;   endings.lsp  finds a move that wins at once, and throws out those that lose at once
;   search.lsp   plays the rest out
;
; A choice is (score . move) once it has been searched. Before that it is (promise move . gain).

; A kill that ends the game gains this.
(defconst WIN-GAIN 3000)
(defconst BEYOND 99999)

; The thinker's style, and the enemies that it singles out.
(defvar *style* nil)
(defvar *quarry* nil)

; The row of the tuning's table `level` or `search` for a threat level.
(defmacro level-row (table level)
  `(case ,level ,@(map (fn (key) (list (string->number (substring key 7 8)) (named table ":" (string-upcase key))))
                       (table-column (named (string-downcase (str table)) "-key")))))

; How much of its style the thinker shows, in percent. The higher levels stay nearer to the balanced style.
(defvar *character* nil)

; (styled attack) is a figure of the thinker's style.
(defmacro styled (column)
  `(blend (tuned ,(named "style-" column) STYLE:BALANCED) (tuned ,(named "style-" column) *style*)))
(defn blend (plain styled) (+ plain (round (/ (* (- styled plain) *character*) 100))))

; How many choices to try at each ply. A novice has one ply.
(defvar *widths* nil)
(definline novice? () (not (cdr *widths*)))

; The most that luck adds to a first move's score. nil asks instead for each one's true score, which prunes less.
(defvar *whim* nil)

; Seeded from the state before each search. The product stays below 2^24, where numbers are exact.
(defvar *dice* nil)
(defn roll (n)
  (set *dice* (mod (+ (* *dice* 251) 17) DICE-FACES))
  (div (* *dice* n) DICE-FACES))

; Work left for this search, in hundreds of evals. It is counted, not timed, so that a game replays exactly.
(defvar *work* nil)
(defmacro spend! (work) `(set *work* (- *work* ,work)))

; Called before each first move is tried, so that the screen can show progress.
(defvar *on-think* nil)

; Gives the arena back what these variables hold.
(defmacro forget! variables `(do ,@(map (fn (variable) `(set ,variable nil)) variables)))

; `work` is in hundreds of evals. With no `level`, the thinker is the scenario's opponent.
(defn prepare-search (character widths work whim level)
  (set *character* (tuned level-character (level-row LEVEL (or level (threat)))))
  (set *dice* (mod (+ (* 251 (seed)) (* 47 (ply))) DICE-FACES))
  (set *widths* widths)
  (set *work* work)
  (set *whim* whim)
  (set *answer* PASS)
  (take-style character)
  (vector-set! *stakes* 0 (styled attack))
  (vector-set! *stakes* 1 (styled caution))
  (plot-courses))

; The search has more data than any screen, and needs less code, so it borrows this many objects from the pager.
(defconst SEARCH-LOAN 400)

; The side to move's first moves as choices, best first. The state is left as it was, and the same state always
; gives the same answer. Each stage is a branch of its own, and so a page that can leave the arena when it is done.
(defn ranked-moves ()
  (let choices (if (novice?) (novice-choices) (winning-choices)))
  (unless choices (borrowing-room SEARCH-LOAN (first-choices)))
  (unless choices (borrowing-room SEARCH-LOAN (drop-pages) (weigh)))
  (unless choices (set choices (weighed-choices)))
  (when *courses* (forget! *courses* *ranks* *worths* *kept* *foes* *points* *cells*))
  choices)

(defn winning-choices ()
  (let win (winning-move))
  (and win (list (cons WIN-GAIN win))))

(defn whim-of (level)
  (+ (tuned level-whim (level-row LEVEL level)) (if (< (tuned opening-ends) (turn)) 0 (tuned opening-whim))))

; A pair's second move is part of the same turn, and has few choices, so it gets an eighth as much work.
(defn choose-move (character level)
  (prepare-search character (level-widths level)
                  (* (if (zero? (must-act)) 10000 1250) (tuned think-limit))
                  (whim-of level) level)
  (cdr (car (ranked-moves))))

; How many first moves are looked at at all.
(defn shortlist () (* (car *widths*) (if (nth *widths* 2) (tuned glance-times) 1)))
