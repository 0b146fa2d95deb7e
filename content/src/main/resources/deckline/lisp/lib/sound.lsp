;;; Plays the cart's PSG machine.
;;;
;;; A game calls (sound-start) from cart-init, sets values with (sound-value trace 40), then raises an event with
;;; (sound-event sweep). The names are those of the game's Signals. A cart with no machine has no states and no
;;; cues, and so is silent.
;;;
;;; Carts have no timers, so all that happens in time is in the track: a state's intro and loop, its timed
;;; successors, and any cue in front. A track is unpacked only to be defined, and is garbage at once.

(include "lib/firmware.lsp")

;; What rules test: the event, the state, then the game's values.
(defenum INPUT-EVENT INPUT-STATE INPUT-VALUES)
(defvar *sound-inputs* (make-blob (+ INPUT-VALUES SOUND-VALUE-COUNT)))

;; Rules are runs of tests, each (input least most skip), that end in (RULE-END result). A test that fails skips
;; that many bytes, to the next rule. The last rule has no tests, and its result is RULE-END.
(defdata *sound-transitions*)
(defdata *sound-triggers*)
(defconst RULE-END 255)

;; Each state has a header, and the passages of its intro, its loop, and what its voices do beneath a cue.
(defdata *sound-states*)
(defenum STATE-HEADER STATE-INTRO STATE-LOOP STATE-BENEATH STATE-PARTS)
(defenum HEADER-SETTLED HEADER-MIXER HEADER-KEPT HEADER-TICK-MS HEADER-CHANNEL)

;; A passage is a byte for each row, last row first. Where a byte first comes, (register value kept dwell) follows it.
;; All voices share the mixer, so `kept` has the bits of the value that belong to voices that are already playing.
(defdata *sound-cues*)

(defvar *sound-state* 0)
(defvar *sound-mixer* 56)
(defvar *sound-handle* 0)

(for-macros
  (defn sound-signal (kind name)
    (string->symbol (string-append "SOUND-" kind ":" (symbol->string name)))))

(defmacro sound-event (name)
  `(sound-raise ,(sound-signal "EVENT" name)))

(defmacro sound-value (name value)
  `(sound-set ,(sound-signal "VALUE" name) ,value))

(defn sound-set (index value)
  (blob-set! *sound-inputs* (+ index INPUT-VALUES) (if (< value 0) 0 (< value 255) value 255)))

;; The result of the first rule that holds, unless that is RULE-END or `unwanted`.
(defn sound-match (rules unwanted)
  (let at 0)
  (let byte (fn (offset) (blob-ref rules (+ at offset))))
  (while (< (byte 0) RULE-END)
    (let input (blob-ref *sound-inputs* (byte 0)))
    (set at (+ at (if (or (< input (byte 1)) (< (byte 2) input)) (byte 3) 4))))
  (let result (byte 1))
  (if (is result unwanted) nil (< result RULE-END) result))

(defn sound-part (state part)
  (vector-ref *sound-states* (+ (* (or state *sound-state*) STATE-PARTS) part)))

;; Plays a state from its beginning, or with no `target` the present one from its loop. A cue goes in front.
(defn sound-play (target cue)
  (let header (sound-part target STATE-HEADER))
  (let rows nil)
  (let joined 0)
  (let channel (blob-ref header HEADER-CHANNEL))
  ;; Puts a passage in front of the rows. Equal rows are one list, so a row that comes again costs one object.
  (let join (fn (passage)
    (let made (make-vector 256 nil))
    (let at -1)
    (let last (- (blob-length passage) 1))
    (let next (fn () (set at (+ at 1)) (blob-ref passage at)))
    (while (< at last)
      (let which (next))
      (or (vector-ref made which)
          (vector-set! made which (list channel (next) (+ (next) (bit-and (next) *sound-mixer*)) (next))))
      (set rows (cons (vector-ref made which) rows))
      (set joined (+ joined 1)))))
  (join (sound-part target STATE-LOOP))
  (set joined 0)
  (when target (join (sound-part target STATE-INTRO)))
  (when cue
    (join (vector-ref *sound-cues* cue))
    (join (sound-part nil STATE-BENEATH)))
  (set *sound-state* (blob-ref header HEADER-SETTLED))
  (set *sound-mixer* (+ (blob-ref header HEADER-MIXER) (bit-and *sound-mixer* (blob-ref header HEADER-KEPT))))
  ;; Two handles take turns, so that the track that is playing is never defined again.
  (set *sound-handle* (- 1 *sound-handle*))
  (if (firmware music-define *sound-handle* joined (blob-ref header HEADER-TICK-MS) rows)
      (firmware music-play *sound-handle*)))

(defn sound-raise (event)
  (blob-set! *sound-inputs* INPUT-EVENT event)
  (blob-set! *sound-inputs* INPUT-STATE *sound-state*)
  (let target (sound-match *sound-transitions* *sound-state*))
  (let cue (sound-match *sound-triggers* nil))
  (if (or target cue) (sound-play target cue)))

;; The state's number, to save across a cart swap. The start state is 0.
(definline sound-state () *sound-state*)

(defn sound-resume (state)
  (if (< (* state STATE-PARTS) (vector-length *sound-states*)) (sound-play state nil)))

(definline sound-start () (sound-resume 0))
