;;; The triggers of the mission in play.
;;;
;;; A game calls (start-triggers number) as a mission starts, and shows each hint that (take-hint) gives it. Triggers
;;; that change play belong to the rules, which raise their events with (signal-in-rules …), so the solver obeys them too.

(include "lib/sound.lsp")
(include "lib/voice.lsp")

;; The number of missions, then the place of each one's listeners, all words. Listeners are their number, and for each
;; its place in *awaited* and the place of its rules.
(defdata *triggers*)

;; A rule's result is a trigger: the byte and the bit that say it has fired, which is 0 if it fires always; one more than
;; its music's state; the places of its hint and its speech, or 0; and the number of its actions, which follow.
(defenum TRIGGER-BYTE TRIGGER-BIT TRIGGER-MUSIC TRIGGER-HINT TRIGGER-HINT-HIGH TRIGGER-SPEECH TRIGGER-SPEECH-HIGH
         TRIGGER-ACTIONS)

;; A word for each event, with the place of its rules or 0, and then the same for the rules that change play.
(defvar *awaited* (make-blob (* 4 EVENT-COUNT)))

;; A bit for each trigger that has fired. A game that can be hot swapped saves these bytes with its run.
(defconst FIRED-BYTES 4)
(defvar *fired* (make-blob FIRED-BYTES))

;; The hints that the game has yet to take, oldest first.
(defvar *hints* nil)
(defconst MOST-HINTS 3)

;; Starts a mission's triggers afresh. Missions count from 0, and nil is none, as on the mission board.
(defn start-triggers (mission)
  (let number (if (and mission (< mission (script-word *triggers* 0))) (+ mission 1) 0))
  (let at (if (< 0 number) (script-word *triggers* (+ number number)) 0))
  (blob-set! *inputs* INPUT-MISSION (mod number 256))
  (blob-set! *inputs* INPUT-MISSION-HIGH (div number 256))
  (set *awaited* (make-blob (* 4 EVENT-COUNT)))
  (set *fired* (make-blob FIRED-BYTES))
  (set *hints* nil)
  (dotimes (i (if (< 0 at) (script-word *triggers* at) 0))
    (copy-bytes *triggers* (+ at 4 (* 4 i)) *awaited* (script-word *triggers* (+ at 2 (* 4 i))) 2))
  (listen-to *awaited* TRIGGERS-LISTEN))

;; The next hint to show, or nil. Of two that come at one key, the second waits for the next call.
(defn take-hint ()
  (let hint (car *hints*))
  (set *hints* (cdr *hints*))
  hint)

(defn perform-trigger (trigger)
  (let hint (script-word *triggers* (+ trigger TRIGGER-HINT)))
  (let speech (script-word *triggers* (+ trigger TRIGGER-SPEECH)))
  (let music (blob-ref *triggers* (+ trigger TRIGGER-MUSIC)))
  (when (and (< 0 hint) (< (length *hints*) MOST-HINTS))
    (set *hints* (append *hints* (list (phrase-text *triggers* hint)))))
  (when (< 0 speech)
    (if-room (voice-ticks (queue-speech *triggers* speech))))
  (when (and (< 0 music) (/= (- music 1) *sound-playing*))
    (sound-play (- music 1) nil)))

;; Runs its body with `trigger` bound to each one whose rule holds, from the rule at `at` on.
(defmacro %each-trigger (matcher at . body)
  `(while (do (set ,at (,matcher *triggers* ,at)) ,at)
     (let trigger (script-word *triggers* ,at))
     (add! ,at 2)
     ,@body))

(seldom triggers-hear)
(defn triggers-hear (event)
  (let at (script-word *awaited* (+ event event)))
  (%each-trigger match-rule at
    (let byte (blob-ref *triggers* trigger))
    (let bit (blob-ref *triggers* (+ trigger TRIGGER-BIT)))
    (unless (bit? (blob-ref *fired* byte) bit)
      (blob-set! *fired* byte (+ (blob-ref *fired* byte) bit))
      (perform-trigger trigger))))

(for-macros (set %hearers (cons '(TRIGGERS-LISTEN . triggers-hear) %hearers)))

;;; Triggers that change play. Nothing from here to `show-triggers` reaches the deck.

(for-macros (set %actions nil))

;; (defaction drop-rock (size at) …) says what an action of game.json does. It names the fields that it wants. A choice
;; is a constant such as DROP-ROCK-SIZE:LARGE, and a cell is read with (cell-row at) and (cell-column at).
(defmacro defaction (name fields . body)
  (let field-at (fn (field) (constant (named "ACTION:" (string-upcase (str name ":" field))))))
  (set %actions (cons name %actions))
  `(defn ,(named "%action:" name) (%at)
     ,@(map (fn (field) `(let ,field (script-word *triggers* (+ %at ,(field-at field))))) fields)
     ,@body))

(defmacro cell-row (cell) `(mod ,cell 256))
(defmacro cell-column (cell) `(div ,cell 256))

;; An action is its size in bytes, its number, and a word for each field.
(defmacro %any-action (at)
  `(case (blob-ref *triggers* (+ ,at 1))
     ,@(map (fn (name) `(,(%declared-number name 'ACTIONS "action") (,(named "%action:" name) ,at))) %actions)))

(defmacro %ruled-input (input)
  (%choose-input input (constant 'RULED-VALUES) "%value:" 0))

(defn ruled-input (input) (as-byte (%ruled-input input)))
(defmatcher match-ruled ruled-input)

;; While a move is made for real, the triggers that it has fired, newest first, in a list that ends in 0.
(defvar *noted* nil)

;; `fired` has a bit for each of these triggers that has fired. Gives it as it then is.
(defn change-play (at fired)
  (%each-trigger match-ruled at
    (let bit (blob-ref *triggers* (+ trigger TRIGGER-BIT)))
    (let action (+ trigger TRIGGER-ACTIONS 1))
    (unless (bit? fired bit)
      (add! fired bit)
      (dotimes (i (blob-ref *triggers* (+ trigger TRIGGER-ACTIONS)))
        (%any-action action)
        (add! action (blob-ref *triggers* action)))
      (if *noted* (set *noted* (cons trigger *noted*)))))
  fired)

;; (signal-in-rules turn-start fired) runs the actions that wait for an event. `fired` is a field of one byte in the
;; game's state, which starts each mission at 0.
(defmacro signal-in-rules (name field)
  (let at (gensym))
  `(do (let ,at (script-word *awaited* ,(* 2 (+ (constant 'EVENT-COUNT) (%event name)))))
       (if (< 0 ,at) (,(named field "!") (change-play ,at (,field))))))

;; A game calls these two around a move that it makes for real. The second gives those triggers' hints, lines and music.
(definline note-triggers () (set *noted* (list 0)))

(defn show-triggers ()
  (let noted (cdr (reverse *noted*)))
  (set *noted* nil)
  (dolist (trigger noted) (perform-trigger trigger)))
