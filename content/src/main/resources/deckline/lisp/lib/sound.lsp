;;; Plays the cart's PSG machine.
;;;
;;; A game calls (sound-start) from cart-init, and the machine then follows each (signal …). (sound-event sweep) raises
;;; an event for the sound alone. A cart with no machine has no states and no cues, and so is silent.
;;;
;;; Carts have no timers, so all that happens in time is in the track: a state's intro and loop, its timed
;;; successors, and any cue that interrupts it. A track is unpacked only to be defined, and is garbage at once. If
;;; there is no room for it, the machine moves on unheard. A cue that plays over the track is written straight to the
;;; chip, and the chip's envelope ends it.

(include "lib/events.lsp")
(include "lib/firmware.lsp")
(include "lib/long-work.lsp")
(include "lib/room.lsp")

;; Two scripts. The results of their rules are states, and cues.
(defdata *sound-transitions*)
(defdata *sound-triggers*)

;; Each state has a header, and the passages of its intro, its loop, and what its voices do beneath a cue.
(defdata *sound-states*)
(defenum STATE-HEADER STATE-INTRO STATE-LOOP STATE-BENEATH STATE-PARTS)
(defenum HEADER-SETTLED HEADER-MIXER HEADER-KEPT HEADER-TICK-MS HEADER-CHANNEL HEADER-FREE HEADER-LARGE HEADER-CUES)

;; The header ends in two bytes for each cue: twice its way, plus 1 if it is played whole on the way into the state.
;; Any other way is the place of its writes in *sound-plucks*: (register value)…, then (PLUCK-END channels).
(defconst PLUCK-END 255)
(defenum WAY-SKIPPED WAY-INTERRUPTS)
(defdata *sound-plucks*)

;; A passage is its number of rows, in two bytes, and then each row, last row first. A row that has been built before is
;; one byte, its slot. A new one is (0 slot register donor), and takes its value and its wait from the row in the slot
;; `donor`. If that is 0, (value kept dwell) follow. An intro goes on from its loop's slots.
;; All voices share the mixer, so `kept` has the bits of the value that belong to voices that are already playing.
(defdata *sound-cues*)

;; The state that events are matched against, and the one whose track is playing. They differ if that one is timed.
(defvar *sound-state* 0)
(keep-names *sound-state*)
(defvar *sound-playing* 0)
(defvar *sound-mixer* 56)
;; The channels on which a cue may still be ringing, as a bit for each.
(defvar *sound-ringing* 0)

;; For each of the firmware's handles, one more than the state whose whole track it holds, or 0.
(defconst SOUND-HANDLES 4)
(defvar *sound-held* (make-blob SOUND-HANDLES))
(defvar *sound-handle* 0)

(for-macros (set %sounded t))

(defmacro sound-event (name) `(sound-raise ,(%event name)))

(defn sound-part (state part)
  (vector-ref *sound-states* (+ (* state STATE-PARTS) part)))

;; The first number of this value that the track met. Each number is an object, so the rest can be dropped.
(definline sound-number (numbers value)
  (or (vector-ref numbers value) (vector-set! numbers value value)))

;; Puts a passage in front of `rows`. Equal rows are one list, and rows that end alike share their last pairs.
(defn sound-join (channel numbers waits made passage rows)
  (let end (blob-length passage))
  (let at 2)
  (while (< at end)
    (set rows
         (cons (or (vector-ref made (blob-ref passage at))
                   (do (let slot (blob-ref passage (+ at 1)))
                       (let register (sound-number numbers (blob-ref passage (+ at 2))))
                       (set at (+ at 3))
                       (let tail (cdr (cdr (vector-ref made (blob-ref passage at)))))
                       (unless tail
                         (let value (+ (blob-ref passage (+ at 1)) (bit-and (blob-ref passage (+ at 2)) *sound-mixer*)))
                         (set at (+ at 3))
                         (let dwell (blob-ref passage at))
                         (set tail (cons (sound-number numbers value)
                                         (or (vector-ref waits dwell)
                                             (vector-set! waits dwell (list (sound-number numbers dwell)))))))
                       (vector-set! made slot (cons channel (cons register tail)))))
               rows))
    (set at (+ at 1)))
  rows)

;; The handle that holds this, or nil. The one that is playing is never defined again, and so is never spare.
(defn sound-handle-of (held)
  (let found nil)
  (dotimes (handle SOUND-HANDLES)
    (if (and (is (blob-ref *sound-held* handle) held) (or (< 0 held) (/= handle *sound-handle*))) (set found handle)))
  found)

(defn sound-switch (handle)
  (set *sound-handle* handle)
  (firmware music-play handle))

;; Builds a state's track, with its intro if `whole`, and plays it.
(defn sound-define (state whole cue)
  (let header (sound-part state STATE-HEADER))
  (let numbers (make-vector 256 nil))
  (let waits (make-vector 256 nil))
  (let made (make-vector 256 nil))
  (let channel (blob-ref header HEADER-CHANNEL))
  (let rows (sound-join channel numbers waits made (sound-part state STATE-LOOP) nil))
  (let joined 0)
  (let join (fn (passage)
    (set rows (sound-join channel numbers waits made passage rows))
    (add! joined (script-word passage 0))))
  (when whole (join (sound-part state STATE-INTRO)))
  (when cue
    (join (vector-ref *sound-cues* cue))
    (join (sound-part *sound-state* STATE-BENEATH)))
  (let handle (or (sound-handle-of 0) (mod (+ *sound-handle* 1) SOUND-HANDLES)))
  (blob-set! *sound-held* handle 0)
  (when (firmware music-define handle joined (blob-ref header HEADER-TICK-MS) rows)
    (if (and (not cue) (is (blob-ref header HEADER-KEPT) 0)) (blob-set! *sound-held* handle (+ state 1)))
    (sound-switch handle)))

;; Sets the volume of the channels on which a cue may be ringing. 16 is the envelope's.
(defn sound-ring (volume)
  (dotimes (channel 3)
    (if (bit? *sound-ringing* (bit-shl 1 channel)) (firmware psg-reg-write (+ 8 channel) volume))))

;; Starts a state's track, or with no `target` the present one's loop. A cue goes in front.
(seldom sound-enter)
(defn sound-enter (target cue)
  (let state (or target *sound-state*))
  (let header (sound-part state STATE-HEADER))
  (let handle (if (not cue) (sound-handle-of (+ state 1))))
  (sound-ring 0)
  (if handle
      (sound-switch handle)
      (borrowing-all-room (< 0 (blob-ref header HEADER-LARGE)) (if-room (sound-define state target cue))))
  ;; A track starts by hushing its free channels, so a cue that was ringing on one is handed back to the envelope.
  (set *sound-ringing* (if cue 0 (bit-and *sound-ringing* (blob-ref header HEADER-FREE))))
  (sound-ring 16)
  (set *sound-playing* state)
  (set *sound-state* (blob-ref header HEADER-SETTLED))
  (set *sound-mixer* (+ (blob-ref header HEADER-MIXER) (bit-and *sound-mixer* (blob-ref header HEADER-KEPT)))))

(defn sound-pluck (at)
  (if psg-reg-write
      (%attempt (fn ()
        (while (< (blob-ref *sound-plucks* at) PLUCK-END)
          (psg-reg-write (blob-ref *sound-plucks* at) (blob-ref *sound-plucks* (+ at 1)))
          (add! at 2))
        (set *sound-ringing* (blob-ref *sound-plucks* (+ at 1)))))))

;; Plays a state from its beginning, or a cue, or both. Either may be nil.
(defn sound-play (target cue)
  (let word (if cue (script-word (sound-part (or target *sound-playing*) STATE-HEADER) (+ HEADER-CUES cue cue)) 0))
  (let way (div word 2))
  (if (if target (bit? word 1) (is way WAY-INTERRUPTS))
      (sound-enter target cue)
      (do (if target (sound-enter target nil))
          (if (< WAY-INTERRUPTS way) (sound-pluck way)))))

(defn sound-raise (event)
  (blob-set! *inputs* INPUT-SOUND *sound-state*)
  (let target (event-result *sound-transitions* event))
  (let cue (event-result *sound-triggers* event))
  (if (is target *sound-state*) (set target nil))
  (if (or target cue) (sound-play target cue)))

;; The state's number, to save across a cart swap. The start state is 0.
(definline sound-state () *sound-state*)

(defn sound-resume (state)
  (if (< (* state STATE-PARTS) (vector-length *sound-states*)) (sound-play state nil)))

(defn sound-start ()
  (listen-to *sound-transitions* SOUND-LISTENS *sound-triggers*)
  (sound-resume 0))
