;;; The cart's side of CIPHER-LINE.
;;;
;;; A game calls (voice-start) first in its cart-init, while little code is loaded and the arena has most room. Beats,
;;; events and moments are bare names. Call a key's moment after its events, so that its lines are the ones left showing.
;;; A line for which the arena has no room is not said.

(include "lib/firmware.lsp")
(include "lib/room.lsp")

;; The grammar, in blocks small enough to read one at a time. There are none if the cart has no grammar.
(defdata *voice-blocks*)
;; For each of VOICE-EVENTS, then each of VOICE-MOMENTS: (event-type emits line ...).
(defdata *voice-cues*)

(defmacro voice-event-count () (length (constant 'VOICE-EVENTS)))

;; An event that has no lines is small, and may come on any key, so it is read now and kept.
(defn voice-start ()
  (dotimes (i (voice-event-count))
    (let cue (if-room (blob-form (vector-ref *voice-cues* i))))
    (when (and cue (not (cdr (cdr cue))))
      (vector-set! *voice-cues* i cue)))
  (dotimes (i (vector-length *voice-blocks*))
    (if-room (firmware cipher-grammar (blob-form (vector-ref *voice-blocks* i))))))

;; Queues the lines, pushes the event, and emits. The event and each emit are a tick, and a tick says one queued line.
(defn voice-speak (cue slots)
  (when (< 0 (vector-length *voice-blocks*))
    (if (cdr (cdr cue)) (firmware-apply cipher-say (cdr (cdr cue))))
    (if (car cue) (firmware-apply cipher-push-event (cons (car cue) slots)))
    (dotimes (i (car (cdr cue)))
      (firmware cipher-emit))))

(defn voice-cue (index slots)
  (let cue (vector-ref *voice-cues* index))
  (if-room (voice-speak (if (atom cue) (blob-form cue) cue) slots)))

(defn voice-status (row text)
  (firmware aux-status-render row text))

(defn voice-set-beat (beat)
  (firmware cipher-set-beat beat))

(for-macros
  (defn voice-index (name names kind)
    (let later (member name (constant names)))
    (if later
        (- (length (constant names)) (length later))
        (raise (string-append "the game has no voice " kind " " (symbol->string name))))))

;; (voice-beat active-hack)
(defmacro voice-beat (name)
  (voice-index name 'VOICE-BEATS "beat")
  `(voice-set-beat ',(string->symbol (string-append ":" (symbol->string name)))))

;; (voice-event ice-crack :target "junk"). The voice may later recall a slot's text inside a line.
(defmacro voice-event (name . slots)
  `(voice-cue ,(voice-index name 'VOICE-EVENTS "event") (list ,@slots)))

;; (voice-moment egress-clean) lands all of the moment's lines at once.
(defmacro voice-moment (name)
  `(voice-cue ,(+ (length (constant 'VOICE-EVENTS)) (voice-index name 'VOICE-MOMENTS "moment")) nil))

;; (voice-say "fork." (str "at " square)) lands lines that the game has worked out.
(defmacro voice-say lines
  `(voice-speak (list nil ,(length lines) ,@lines) nil))
