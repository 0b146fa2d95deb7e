;;; The game's events and values, which its sound, its voice and its missions' triggers all follow.
;;;
;;; game.json declares their names. (signal sweep) raises an event. A value is either reported when it changes, with
;;; (set-value trace 40), or worked out when a condition asks for it, after (defvalue zone (here)).

;; What a rule can test: the sound's state, the two bytes of the mission's number from 1, then the game's values.
(defenum INPUT-SOUND INPUT-MISSION INPUT-MISSION-HIGH INPUT-VALUES)
(defvar *inputs* (make-blob (+ INPUT-VALUES VALUE-COUNT)))

(for-macros
  ;; What the game has included and defined. Function bodies are expanded last, so they see all of it.
  (set %hearers nil)
  (set %computed nil)
  (set %detailed nil)

  (defn %declared-number (name names kind)
    (let later (member name (constant names)))
    (if later
        (- (length (constant names)) (length later))
        (raise (str "game.json declares no " kind " " name))))
  (defn %event (name) (%declared-number name 'EVENTS "event"))
  (defn %input (name) (+ (constant 'INPUT-VALUES) (%declared-number name 'VALUES "value"))))

(defn as-byte (number) (if (< number 0) 0 (< number 255) number 255))

(defmacro set-value (name value) `(store-input ,(%input name) ,value))
(defmacro reported (name) `(blob-ref *inputs* ,(%input name)))
(defn store-input (input value) (blob-set! *inputs* input (as-byte value)))

(defmacro defvalue (name form)
  (set %computed (cons name %computed))
  `(defn ,(named "%value:" name) () ,form))

;; (defdetail ice (class-name (ice-class (here)))) gives the words that stand for {ice} in a line. Otherwise that is
;; the value's number.
(defmacro defdetail (name form)
  (set %detailed (cons name %detailed))
  `(defn ,(named "%detail:" name) () ,form))

(for-macros
  (defn %detail-form (name)
    (if (member name %detailed) (list (named "%detail:" name)) `(detail ,(%input name))))
  (defn %choose-input (input names prefix otherwise)
    `(case ,input ,@(map (fn (name) `(,(%input name) (,(named prefix name)))) names) (else ,otherwise))))

(defmacro %any-input (input) (%choose-input input %computed "%value:" `(blob-ref *inputs* ,input)))
(defmacro %any-detail (input) (%choose-input input %detailed "%detail:" `(str (computed-input ,input))))
(defmacro %first-computed () (apply min (cons 255 (map %input %computed))))

(defn computed-input (input) (%any-input input))
(defn detail (input) (%any-detail input))
(definline any-input (input) (if (< input (%first-computed)) (blob-ref *inputs* input) (as-byte (computed-input input))))

(defn script-word (script at) (+ (blob-ref script at) (* 256 (blob-ref script (+ at 1)))))

;; A rule is a run of tests, each (input least most skip), then RULE-END and a word for its result. A test that fails
;; skips that many bytes, to the next rule. LIST-END follows the last rule.
(defconst RULE-END 254)
(defconst LIST-END 255)

;; Defines a function that gives the place of the result of the first rule that holds, from the one at `at`, or nil.
(defmacro defmatcher (name read)
  `(defn ,name (rules at)
     (let input (blob-ref rules at))
     (while (< input RULE-END)
       (set input (,read input))
       (add! at (if (or (< input (blob-ref rules (+ at 1))) (< (blob-ref rules (+ at 2)) input))
                    (blob-ref rules (+ at 3))
                    4))
       (set input (blob-ref rules at)))
     (if (is input RULE-END) (+ at 1))))

(defmatcher match-rule any-input)

;; A script starts with a word for each event: where its rules are, or 0 if nothing listens to it.
(defn event-result (script event)
  (let at (script-word script (+ event event)))
  (if (< 0 at) (if (do (set at (match-rule script at)) at) (script-word script at))))

;; For each event, a bit for each library that listens to it. An event loads none of the code of one that does not.
(defvar *listened* (make-blob (+ EVENT-COUNT 1)))
(defconst SOUND-LISTENS 1)
(defconst VOICE-LISTENS 2)
(defconst TRIGGERS-LISTEN 4)

;; Sets a library's bit for the events that have rules in a table of words, and clears it for the rest.
(defn listen-to (table bit other-table)
  (dotimes (event EVENT-COUNT)
    (blob-set! *listened* event
               (+ (bit-and (blob-ref *listened* event) (- 255 bit))
                  (if (zero? (+ (script-word table (+ event event)) (script-word (or other-table table) (+ event event))))
                      0
                      bit)))))

;; For a game that works out which event to raise: one event's number, and a blob of the numbers of several.
(defmacro event-number (name) (%event name))
(defmacro defevents (blob . names) `(defbytes ,blob ,@(map %event names)))

;; For a key that is short of time: whether anything would hear an event.
(defmacro listened? (name) `(< 0 (blob-ref *listened* ,(%event name))))

(defmacro %tell-hearers (event)
  `(do ,@(map (fn (hearer) `(if (bit? (blob-ref *listened* ,event) ,(car hearer)) (,(cdr hearer) ,event)))
              (reverse %hearers))))

(defn raise-silently (event) (%tell-hearers event))

;; The chip plays one cue at a time, so of several events at one key, a game raises all but the most urgent silently.
(defmacro signal-silently (name) `(raise-silently ,(%event name)))

(for-macros (set %sounded nil))
(defmacro %tell-sound (event) (if %sounded `(sound-raise ,event)))

(defn raise-event (event)
  (%tell-sound event)
  (if (< SOUND-LISTENS (blob-ref *listened* event)) (raise-silently event)))

(defmacro signal (name) `(raise-event ,(%event name)))
