;;; Plays the cart's PSG machine.
;;;
;;; A game calls (sound-start) from cart-init, sets values with (sound-value trace 40), then raises an event with
;;; (sound-event sweep). The names are those of the game's Signals. A cart with no machine has no states and no
;;; cues, and so is silent.
;;;
;;; Carts have no timers, so all that happens in time is in the track: a state's intro and loop, its timed
;;; successors, and any cue in front. A track is unpacked only to be defined, and is garbage at once. If there
;;; is no room for it, the machine moves on unheard.

(include "lib/firmware.lsp")
(include "lib/room.lsp")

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

;; A passage is its number of rows, in two bytes, and then each row, last row first. A row that has been built before is
;; one byte, its slot. A new one is (0 slot register value kept dwell). An intro goes on from its loop's slots.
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
  (let input (blob-ref rules 0))
  (while (< input RULE-END)
    (set input (blob-ref *sound-inputs* input))
    (add! at (if (or (< input (blob-ref rules (+ at 1))) (< (blob-ref rules (+ at 2)) input))
                 (blob-ref rules (+ at 3))
                 4))
    (set input (blob-ref rules at)))
  (let result (blob-ref rules (+ at 1)))
  (if (is result unwanted) nil (< result RULE-END) result))

(defn sound-part (state part)
  (vector-ref *sound-states* (+ (* (or state *sound-state*) STATE-PARTS) part)))

;; The first number of this value that the track met. Each number is an object, so the rest can be dropped.
(definline sound-number (numbers value)
  (or (vector-ref numbers value) (vector-set! numbers value value)))

;; Puts a passage in front of `rows`. Equal rows are one list, and rows that wait equally long share their last pair.
(defn sound-join (channel numbers waits made passage rows)
  (let end (blob-length passage))
  (let at 2)
  (while (< at end)
    (set rows
         (cons (or (vector-ref made (blob-ref passage at))
                   (do (let slot (blob-ref passage (+ at 1)))
                       (let register (blob-ref passage (+ at 2)))
                       (let value (+ (blob-ref passage (+ at 3)) (bit-and (blob-ref passage (+ at 4)) *sound-mixer*)))
                       (set at (+ at 5))
                       (let dwell (blob-ref passage at))
                       (vector-set! made slot
                                    (cons channel
                                          (cons (sound-number numbers register)
                                                (cons (sound-number numbers value)
                                                      (or (vector-ref waits dwell)
                                                          (vector-set! waits dwell
                                                                       (list (sound-number numbers dwell))))))))))
               rows))
    (set at (+ at 1)))
  rows)

(defn sound-define (header target cue)
  (let numbers (make-vector 256 nil))
  (let waits (make-vector 256 nil))
  (let made (make-vector 256 nil))
  (let channel (blob-ref header HEADER-CHANNEL))
  (let rows (sound-join channel numbers waits made (sound-part target STATE-LOOP) nil))
  (let joined 0)
  (let join (fn (passage)
    (set rows (sound-join channel numbers waits made passage rows))
    (add! joined (+ (blob-ref passage 0) (* 256 (blob-ref passage 1))))))
  (when target (join (sound-part target STATE-INTRO)))
  (when cue
    (join (vector-ref *sound-cues* cue))
    (join (sound-part nil STATE-BENEATH)))
  ;; Two handles take turns, so that the track that is playing is never defined again.
  (set *sound-handle* (- 1 *sound-handle*))
  (if (firmware music-define *sound-handle* joined (blob-ref header HEADER-TICK-MS) rows)
      (firmware music-play *sound-handle*)))

;; Plays a state from its beginning, or with no `target` the present one from its loop. A cue goes in front.
(defn sound-play (target cue)
  (let header (sound-part target STATE-HEADER))
  (if-room (sound-define header target cue))
  (set *sound-state* (blob-ref header HEADER-SETTLED))
  (set *sound-mixer* (+ (blob-ref header HEADER-MIXER) (bit-and *sound-mixer* (blob-ref header HEADER-KEPT)))))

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
