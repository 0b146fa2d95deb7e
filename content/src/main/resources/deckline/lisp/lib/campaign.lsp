;;; The cart's campaign: which missions are open, and what a result leads to. story.lsp shows its pages.
;;;
;;; The nodes are the missions, in the order of the board, and then the endings. On a cart with no campaign, every
;;; mission is open and there is no story. A game that includes this file defines (mission-title mission), and
;;; (mission-worth mission), the reputation that a first win earns.

(include "lib/progress.lsp")
(include "lib/draw.lsp")

;; Where each node starts and the last ends, as triples, and then the nodes. It is empty if there is no campaign.
(defdata *campaign*)

;; A node has the reputation that it needs, as a triple, then a byte each for whether it is secret, how many of its links
;; must hold, and how many it has. A triple for each link follows, and then its screens. A link is a mission times
;; MOMENTS, plus the moment that it waits for.
(defconst NODE-SECRET 3)
(defconst NODE-WANTED 4)
(defconst NODE-LINKS 5)
(defconst NODE-HEAD 6)

;; The moments of a mission, as bits. A node's mark has those whose pages have been told, and above them the last three
;; again, for those that have come about.
(defconst MOMENT-BEFORE 1)
(defconst MOMENT-WIN 2)
(defconst MOMENT-PERFECT 4)
(defconst MOMENT-FLAWED 8)
(defconst MOMENT-LOSS 16)
(defconst MOMENTS 32)
(defconst RESULT-MOMENTS (+ MOMENT-PERFECT MOMENT-FLAWED MOMENT-LOSS))
(defconst MARK-SHIFT 8)

;; Added to the moments that are being told: what comes when the pages are over.
(defconst THEN-MISSION 32)
(defconst THEN-ENDINGS 64)
(defconst THEN-STAY 128)

(definline has-campaign? () (< 0 (blob-length *campaign*)))
(definline node-at (node) (triple-at *campaign* (* 3 node)))
(definline node-byte (at field) (blob-ref *campaign* (+ at field)))
(definline node-link (at i) (triple-at *campaign* (+ at NODE-HEAD (* 3 i))))

(defn add-mark (node bits) (blob-set! *marks* node (bit-or (blob-ref *marks* node) bits)))

;; The moments that a mission has come to. A win that an access code restored counts as flawed.
(defn moments-of (mission)
  (let results (bit-and (div (blob-ref *marks* mission) MARK-SHIFT) RESULT-MOMENTS))
  (if (mission-won? mission)
      (bit-or results (+ MOMENT-WIN (if (bit? results MOMENT-PERFECT) 0 MOMENT-FLAWED)))
      results))

(definline mission-perfect? (mission) (bit? (blob-ref *marks* mission) (* MARK-SHIFT MOMENT-PERFECT)))

;;; Reputation

;; A win's grade. From WON-EARNING up, it also counts the reputation that the win earned on the cart's own board, which
;; the firmware never hears of. An access code cannot say how much that was.
(defconst WON-EARNING (+ WON-BY-CODE 1))

;; The deck's reputation and the cart's own.
(defvar *reputation* 0)

(defn count-reputation ()
  (set *reputation* (operator-reputation))
  (dotimes (mission (mission-count))
    (let grade (mission-grade mission))
    (cond ((is grade WON-BY-CODE) (add! *reputation* (mission-worth mission)))
          ((< WON-EARNING grade) (add! *reputation* (- grade WON-EARNING))))))

;;; Locks

(defconst PADLOCK 19)
(definline padlock () (char->string PADLOCK))

(defn link-holds? (link) (bit? (moments-of (div link MOMENTS)) (mod link MOMENTS)))

(defn node-open? (node)
  (let at (node-at node))
  (let lacking (node-byte at NODE-WANTED))
  (dotimes (i (node-byte at NODE-LINKS))
    (when (link-holds? (node-link at i)) (dec! lacking)))
  (and (<= lacking 0) (<= (triple-at *campaign* at) *reputation*)))

;; A byte for each mission, 1 while it is locked. A key on the board has no time to work that out.
(defvar *locks* nil)

;; A game calls this as its board opens. A mission that has been won stays open, whatever a later version of the cart
;; puts before it.
(defn review-campaign ()
  (count-reputation)
  (set *locks* (make-blob (mission-count)))
  (dotimes (mission (if (has-campaign?) (mission-count) 0))
    (unless (or (mission-won? mission) (node-open? mission)) (blob-set! *locks* mission 1))))

(definline mission-open? (mission) (zero? (blob-ref *locks* mission)))

(definline mission-secret? (mission) (and (not (mission-open? mission)) (< 0 (node-byte (node-at mission) NODE-SECRET))))

;; A mission's name, unless that is still a secret.
(defn board-title (mission) (if (mission-secret? mission) (words board.secret 20 "? ? ?") (mission-title mission)))

(defn link-text (link)
  (case (mod link MOMENTS)
    (MOMENT-WIN (words lock.win 36 "A win in"))
    (MOMENT-PERFECT (words lock.perfect 36 "A perfect win in"))
    (MOMENT-FLAWED (words lock.flawed 36 "A flawed win in"))
    (else (words lock.loss 36 "A loss in"))))

(defconst MOST-LINKS-SHOWN 4)

(defn draw-need (col row met text)
  (draw-text col row (if met "■" "□"))
  (draw-text (+ col 2) row text))

;; Says what would open a locked mission, in 38 columns and at most 32 rows.
(defn draw-lock (col row mission)
  (let at (node-at mission))
  (let links (node-byte at NODE-LINKS))
  (let needed (triple-at *campaign* at))
  (draw-big col row 1 (words lock.title (large 38) "LOCKED"))
  (add! row 6)
  (cond ((mission-secret? mission) (draw-text col row (words lock.secret 38 "The story has not come this way.")))
        (else (when (< 0 needed)
                (draw-need col row (<= needed *reputation*) (words lock.reputation 36 "Reach reputation {needed:4}" needed))
                (add! row 3))
              (when (< (node-byte at NODE-WANTED) links)
                (draw-text col row (words lock.some 38 "Any {count} of these:" (node-byte at NODE-WANTED)))
                (add! row 2))
              (dotimes (i (min links MOST-LINKS-SHOWN))
                (let link (node-link at i))
                (draw-need col row (link-holds? link) (link-text link))
                (draw-text (+ col 2) (+ row 2) (fitted mission.name 36 (board-title (div link MOMENTS))))
                (add! row 5))
              (when (< MOST-LINKS-SHOWN links)
                (draw-text col row
                           (words lock.more 38 "and {count} more" (- links MOST-LINKS-SHOWN)))))))

;;; Playing

;; In place of progress-start.
(defn campaign-start (notes)
  (progress-start notes)
  (set *story-moments* (mod *story-moments* THEN-STAY))
  (count-reputation))

;; Leaves a node's pages for these moments waiting to be told, from the first or from a later `screen`.
(defn queue-story (node moments screen)
  (set *story-node* node)
  (set *story-moments* moments)
  (set *story-screen* (or screen 0)))

(defn untold (node moments) (- moments (bit-and moments (blob-ref *marks* node))))

;; The operator has chosen an open mission on the board. The game goes on to story-screen, which leads into the mission.
(defn enter-mission (mission) (queue-story mission (+ (untold mission MOMENT-BEFORE) THEN-MISSION)))

(defn record-result (mission result earned)
  (let won (/= result MOMENT-LOSS))
  (let first-win (and won (not (mission-won? mission))))
  (when first-win (note-win mission (min 255 (+ WON-EARNING (or earned 0)))))
  (add-mark mission (* MARK-SHIFT result))
  (queue-story mission (if (and earned (has-campaign?))
                           (+ (untold mission (+ result (if won MOMENT-WIN 0))) THEN-ENDINGS)
                           0))
  first-win)

;; Notes how a mission ended, as MOMENT-PERFECT, MOMENT-FLAWED or MOMENT-LOSS, and saves. `earned` is the reputation that
;; a first win adds, or nil under a contract, which tells no story. It is true for a first win.
(definline note-result (mission result earned)
  (let first-win (record-result mission result earned))
  (progress-save)
  first-win)

;; Where the board's cursor should stand, given where it was: with a campaign, on something still to be won.
(defn mission-to-offer (current)
  (let count (mission-count))
  (let moving (and (has-campaign?) (/= *story-moments* THEN-STAY)))
  (let offer (if (and moving (< *story-node* count)) *story-node* current))
  (when moving
    (let from offer)
    (for (step (- count 1) -1 -1)
      (let mission (mod (+ from step) count))
      (when (and (not (mission-won? mission)) (node-open? mission)) (set offer mission))))
  offer)

;; The studio makes a save with these, to play from any node.
(expose campaign-start record-result add-mark queue-story progress-save mission-worth)
