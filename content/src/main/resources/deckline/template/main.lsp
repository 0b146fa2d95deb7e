;;; A small game to start from: steer a probe with 2, 4, 6 and 8, and collect the packets.
;;;
;;; The deck calls cart-init once, and then game-key for each key. The numbers and events come from game.json.

(include "lib/firmware.lsp")
(include "lib/draw.lsp")
(include "lib/sound.lsp")
(include "lib/voice.lsp")
(include "lib/tuning.lsp")
(include "lib/title.lsp")
(include "lib/story.lsp")

;;; The rules

(defconst WIDTH 15)
(defconst HEIGHT 9)

;; Each field is a byte. (probe-x) reads one, and (probe-x! 3) writes it.
(deffields *state* STATE-BYTES probe-x probe-y packet-x packet-y collected)

(defn won? () (>= (collected) (tuned packets)))

(defn on-packet? () (and (= (probe-x) (packet-x)) (= (probe-y) (packet-y))))

(defn drop-packet ()
  (while (on-packet?)
    (packet-x! (rand-int WIDTH))
    (packet-y! (rand-int HEIGHT))))

(defn new-game ()
  (fill-bytes *state* 0 STATE-BYTES 0)
  (drop-packet))

;; Moves the probe, and is true if that collects a packet.
(defn step (across down)
  (probe-x! (clamp (+ (probe-x) across) 0 (- WIDTH 1)))
  (probe-y! (clamp (+ (probe-y) down) 0 (- HEIGHT 1)))
  (when (on-packet?)
    (collected! (+ (collected) 1))
    (drop-packet)
    t))

;;; The screen, which has 128 columns, and rows from 1 to 73. `words` gives a text a key and a width, so that a cart
;;; can reword it.

(defconst LEFT 19)
(defconst TOP 19)

(defn draw-square (x y top bottom)
  (cell-print (+ LEFT 2 (* x 6)) (+ TOP 2 (* y 5)) 1 0 top)
  (cell-print (+ LEFT 2 (* x 6)) (+ TOP 3 (* y 5)) 1 0 bottom))

(defn draw-pieces ()
  (unless (won?) (draw-square (packet-x) (packet-y) "┌┐" "└┘"))
  (draw-square (probe-x) (probe-y) "██" "██"))

(defn draw-score ()
  (cell-print LEFT (- TOP 2) 1 0 (words play.score 30 "PACKETS {count} OF {all}" (collected) (tuned packets)))
  (if (won?) (cell-print 50 (- TOP 2) 0 1 (words play.won 58 " ALL COLLECTED. EVAL PLAYS AGAIN "))))

(defn draw-screen ()
  (clear-screen)
  (draw-title LEFT 2 90 64)
  (draw-box LEFT TOP (* WIDTH 6) (+ (* HEIGHT 5) 1) SINGLE-FRAME)
  (draw-centred 64 68 (words play.keys 120 "2 up   4 left   6 right   8 down"))
  (draw-score)
  (draw-pieces))

;;; The story, if the cart has a campaign. A game with no missions is mission 0 of it.

(defn mission-title (mission) (cart-name))
(defn mission-worth (mission) 1)

(defvar *reading* nil)

;; Shows the pages that are waiting, and starts a game once there are none.
(defn follow-story (key)
  (set *reading* (not (story-screen key)))
  (unless *reading*
    (new-game)
    (report-start 0)
    (draw-screen)))

;;; The keys

;; Drawing only what has changed keeps a key quick on the deck.
(defn steer (across down)
  (draw-square (probe-x) (probe-y) "  " "  ")
  (cond ((not (step across down)) (signal move))
        (t (set-value collected (collected))
           (if (won?) (finish) (signal collect))
           (draw-score)))
  (draw-pieces))

(defn finish ()
  (signal win)
  (note-result 0 MOMENT-PERFECT (and (not (contract-id)) (mission-worth 0)))
  (report-success 100 (mission-worth 0)))

(defn game-key (key gesture)
  (cond (*reading* (follow-story key))
        ((won?) (when (= key KEY-EVAL) (follow-story nil)))
        ((= key KEY-2) (steer 0 -1))
        ((= key KEY-4) (steer -1 0))
        ((= key KEY-6) (steer 1 0))
        ((= key KEY-8) (steer 0 1))))

(defn cart-init ()
  (keys-start)
  (sound-start)
  (voice-start)
  (campaign-start nil)
  (cond ((contract-id) (queue-story 0 0))
        ((not (story-waiting?)) (show-splash) (enter-mission 0)))
  (follow-story nil))

(export cart-init)
