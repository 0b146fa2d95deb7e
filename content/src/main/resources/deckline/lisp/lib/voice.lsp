;;; The cart's side of CIPHER-LINE.
;;;
;;; A game calls (voice-start) first in its cart-init, while little code is loaded and the arena has most room. The voice
;;; then follows each (signal …). A line for which the arena has no room is not said.

(include "lib/firmware.lsp")
(include "lib/lines.lsp")
(include "lib/room.lsp")

;; The grammar, in blocks small enough to read one at a time. There are none if the cart has no grammar.
(defdata *voice-blocks*)

;; Its moments. A rule's result is a remark: how many times it has still to rest, how many after it is made, whose turn
;; it is, of how many, the phrase of its event type or 0, and then the place of each speech.
(defdata *voice-script*)
(defenum REMARK-RESTING REMARK-REST REMARK-TURN REMARK-TURNS REMARK-TYPE REMARK-TYPE-HIGH REMARK-SPEECHES)

;; A speech is how many lines it says, how many ticks it takes with its silence, and the place of each tick's phrase.
(defenum SPEECH-SPOKEN SPEECH-TICKS SPEECH-PHRASES)

;; The speech that is being said and its script, from which the studio's transcript finds a line's source.
(keep-names *speech* *speech-script*)
(defvar *speech* nil)
(defvar *speech-script* nil)

(defn voice-start ()
  (listen-to *voice-script* VOICE-LISTENS)
  (dotimes (i (vector-length *voice-blocks*))
    (if-room (firmware cipher-grammar (blob-form (vector-ref *voice-blocks* i))))))

(defn voice-status (row text)
  (firmware aux-status-render row text))

;; For a firmware that cannot queue lines. They stay on the status rows until the game next writes there.
(seldom voice-show)
(defn voice-show (lines spoken)
  (let text (car lines))
  (for (i 1 spoken)
    (if (and (is i 1) (< 31 (+ (string-length text) (string-length (nth lines 1)))))
        (do (voice-status 1 text) (set text (nth lines 1)))
        (set text (str text " " (nth lines i)))))
  (if (< 0 spoken) (voice-status 4 text)))

;; Queues lines, of which the first `spoken` are not silence. Gives the number of ticks that will say them.
(defn voice-queue (lines spoken)
  (if (firmware-apply cipher-say lines)
      spoken
      (do (voice-show lines spoken) 0)))

(defn queue-speech (script speech)
  (let lines nil)
  (for (tick (blob-ref script (+ speech SPEECH-TICKS)) 0 -1)
    (set lines (cons (phrase-text script (script-word script (+ speech tick tick))) lines)))
  (set *speech* speech)
  (set *speech-script* script)
  (if lines (voice-queue lines (blob-ref script speech)) 0))

(defn voice-ticks (ticks)
  (dotimes (i ticks) (firmware cipher-emit))
  (set *speech* nil))

;; Pushes an event that game.json has the voice remember, and is nil for any other. Each of VOICE-MEMORIES is
;; (event type slot value …).
(defmacro %remember (event)
  (let slot-item (fn (item) (if (member item (constant 'VALUES)) (%detail-form item) item)))
  `(case ,event
     ,@(map (fn (memory)
              `(,(%event (car memory)) (push-event ,(nth memory 1) ,@(map slot-item (cdr (cdr memory))))))
            (constant 'VOICE-MEMORIES))))

(defn push-event terms
  (firmware-apply cipher-push-event terms)
  t)

(defn voice-remember (event) (%remember event))

;; Says the speech whose turn it is. Pushing an event is a tick, and so says the first line.
(defn voice-remark (event remark)
  (let script *voice-script*)
  (let turn (blob-ref script (+ remark REMARK-TURN)))
  (let type (script-word script (+ remark REMARK-TYPE)))
  (blob-set! script (+ remark REMARK-TURN) (mod (+ turn 1) (blob-ref script (+ remark REMARK-TURNS))))
  (blob-set! script remark (blob-ref script (+ remark REMARK-REST)))
  (let ticks (queue-speech script (script-word script (+ remark REMARK-SPEECHES turn turn))))
  (voice-ticks (if (or (voice-remember event)
                       (and (< 0 type) (push-event (string->symbol (phrase-text script type)))))
                   (- ticks 1)
                   ticks)))

;; An event that is only remembered has a rule whose result is 0.
(defn voice-hear (event)
  (let remark (or (event-result *voice-script* event) 0))
  (let resting (if (zero? remark) -1 (blob-ref *voice-script* remark)))
  (if (< 0 resting) (blob-set! *voice-script* remark (- resting 1)))
  (if (zero? resting) (if-room (voice-remark event remark)) (voice-remember event)))

(for-macros (set %hearers (cons '(VOICE-LISTENS . voice-hear) %hearers)))

(defn voice-set-beat (beat)
  (firmware cipher-set-beat beat))

;; (voice-beat active-hack)
(defmacro voice-beat (name)
  (unless (member name (constant 'VOICE-BEATS)) (raise (str "the voice has no beat " name)))
  `(voice-set-beat ',(named ":" name)))

(defn voice-say-all (lines)
  (when (< 0 (vector-length *voice-blocks*))
    (voice-ticks (voice-queue lines (length lines)))))

;; (voice-say "fork." (str "at " square)) lands lines that the game has worked out.
(defmacro voice-say lines `(voice-say-all (list ,@lines)))
