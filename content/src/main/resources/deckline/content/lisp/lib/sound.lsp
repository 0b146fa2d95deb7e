;;; Plays the cart's PSG machine.
;;;
;;; A game calls (sound-start) from cart-init, sets values with (sound-value trace 40), then raises an event with
;;; (sound-event sweep). The names are those of the game's Signals. A cart with no machine has no rules and no
;;; passages, and so is silent.
;;;
;;; Carts have no timers, so all that happens in time is in the track: a state's intro and loop, its timed
;;; successors, and any cue in front. A track is unpacked only to be defined, and is garbage at once.

(include "lib/firmware.lsp")

;; Rules, first match first. Each is: event, state, result, size in bytes, then (value least most) conditions.
(defdata *sound-transitions*)
(defdata *sound-triggers*)
(defenum RULE-EVENT RULE-STATE RULE-RESULT RULE-SIZE RULE-CONDITIONS)
(defconst RULE-ANY 255)

;; Packed rows. State N has its track at 2N, and at 2N+1 what its voices do beneath a cue.
;; A passage is a header, its distinct rows as (register value dwell), then one byte for each row played.
(defdata *sound-states*)
(defdata *sound-cues*)
(defenum PASSAGE-LAST-DISTINCT PASSAGE-CHANNEL PASSAGE-TICK-MS PASSAGE-SETTLED PASSAGE-MIXER PASSAGE-KEPT
         PASSAGE-LOOP-ROWS-LOW PASSAGE-LOOP-ROWS-HIGH PASSAGE-DISTINCT)

;; All voices share the mixer. In its rows the register is this, plus the bits that belong to other voices.
(defconst MIXER-ROW 64)
(defconst MIXER-REGISTER 7)

(defvar *sound-values* (make-blob SOUND-VALUE-COUNT))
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
  (blob-set! *sound-values* index (if (< value 0) 0 (< value 255) value 255)))

(defn sound-fits? (wanted actual)
  (or (is wanted actual) (is wanted RULE-ANY)))

;; The result of the first rule that holds, or nil.
(defn sound-match (rules event)
  (let at 0)
  (let result nil)
  (while (and (not result) (< at (blob-length rules)))
    (let end (+ at (blob-ref rules (+ at RULE-SIZE))))
    (set result (and (sound-fits? (blob-ref rules at) event)
                     (sound-fits? (blob-ref rules (+ at RULE-STATE)) *sound-state*)
                     (blob-ref rules (+ at RULE-RESULT))))
    (set at (+ at RULE-CONDITIONS))
    (while (and result (< at end))
      (let value (blob-ref *sound-values* (blob-ref rules at)))
      (if (or (< value (blob-ref rules (+ at 1))) (< (blob-ref rules (+ at 2)) value))
          (set result nil))
      (set at (+ at 3)))
    (set at end))
  result)

;; Puts a passage's rows in front of `rows`: all of them, or only the last `count`.
;; Equal rows are one list, so a row that comes again costs one object and not nine.
(defn sound-unpack (passage count rows)
  (let distinct (+ (blob-ref passage PASSAGE-LAST-DISTINCT) 1))
  (let made (make-vector distinct nil))
  (let channel (blob-ref passage PASSAGE-CHANNEL))
  (let at (blob-length passage))
  (let start (if count (- at count) (+ PASSAGE-DISTINCT (* distinct 3))))
  (while (< start at)
    (set at (- at 1))
    (let which (blob-ref passage at))
    (if (not (vector-ref made which))
        (vector-set! made which (cons channel (sound-row passage (+ PASSAGE-DISTINCT (* which 3))))))
    (set rows (cons (vector-ref made which) rows)))
  rows)

(defn sound-row (passage at)
  (let register (blob-ref passage at))
  (list (if (< register MIXER-ROW) register MIXER-REGISTER)
        (+ (blob-ref passage (+ at 1)) (if (< register MIXER-ROW) 0 (bit-and register *sound-mixer*)))
        (blob-ref passage (+ at 2))))

;; Plays a state from its beginning, or with no `target` the present one from its loop. A cue goes in front.
(defn sound-play (target cue)
  (let passage (vector-ref *sound-states* (* (or target *sound-state*) 2)))
  (let looped (+ (blob-ref passage PASSAGE-LOOP-ROWS-LOW) (* (blob-ref passage PASSAGE-LOOP-ROWS-HIGH) 256)))
  (let rows (sound-unpack passage (if target nil looped) nil))
  (if cue (set rows (sound-unpack (vector-ref *sound-states* (+ (* *sound-state* 2) 1)) nil
                                  (sound-unpack (vector-ref *sound-cues* cue) nil rows))))
  (set *sound-state* (blob-ref passage PASSAGE-SETTLED))
  (set *sound-mixer* (+ (blob-ref passage PASSAGE-MIXER) (bit-and *sound-mixer* (blob-ref passage PASSAGE-KEPT))))
  ;; Two handles take turns, so that the track that is playing is never defined again.
  (set *sound-handle* (- 1 *sound-handle*))
  (if (firmware music-define *sound-handle* (- (length rows) looped) (blob-ref passage PASSAGE-TICK-MS) rows)
      (firmware music-play *sound-handle*)))

(defn sound-raise (event)
  (let target (sound-match *sound-transitions* event))
  (let cue (sound-match *sound-triggers* event))
  (if (is target *sound-state*) (set target nil))
  (if (or target cue) (sound-play target cue)))

;; The state's number, to save across a cart swap. The start state is 0.
(definline sound-state () *sound-state*)

(defn sound-resume (state)
  (if (< (* state 2) (vector-length *sound-states*)) (sound-play state nil)))

(definline sound-start () (sound-resume 0))
