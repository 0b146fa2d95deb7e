;;; The campaign's story pages. A game declares the events `story` and `ending`, and passes through (story-screen nil) on
;;; its way into a mission from the board, and on its way back to the board.

(include "lib/campaign.lsp")
(include "lib/picture.lsp")
(include "lib/sound.lsp")

(defdata *story-pictures*)

;; The studio breaks a page's text into lines of this width, and goes on to another screen after so many of them.
(defconst STORY-COLUMNS 84)
(defconst STORY-LINES 24)
(defconst STORY-LINES-UNDER-PICTURE 10)

;; A screen starts with two triples: its size, and its picture, counted from 1, times MOMENTS plus its moment. A byte
;; counts its lines. Its title and then each line follow, each after its length.
(defconst SCREEN-KIND 3)
(defconst SCREEN-LINES 6)
(defconst SCREEN-TEXT 7)

(defenum TO-BOARD TO-MISSION)

;; True while pages may be waiting, as when the cart was pulled in the middle of them.
(definline story-waiting? () (< 0 (mod *story-moments* THEN-STAY)))

;; The mission that TO-MISSION leads into.
(definline story-mission () *story-node*)

;; Where a screen of those that are being told starts, or nil if there are not so many.
(defn screen-at (number)
  (when (has-campaign?)
    (let at (node-at *story-node*))
    (let end (node-at (+ *story-node* 1)))
    (let found nil)
    (add! at (+ NODE-HEAD (* 3 (node-byte at NODE-LINKS))))
    (while (and (< at end) (not found))
      (when (bit? (mod (node-byte at SCREEN-KIND) MOMENTS) *story-moments*)
        (when (zero? number) (set found at))
        (dec! number))
      (add! at (triple-at *campaign* at)))
    found))

(defn counted-text (at) (blob-text *campaign* (+ at 1) (+ at 1 (blob-ref *campaign* at))))

(defn draw-story-text (at row lines)
  (let left (div (- SCREEN-COLUMNS STORY-COLUMNS) 2))
  (when (< 0 (blob-ref *campaign* at))
    (draw-big left row 1 (fitted campaign.nodes.pages.title (large STORY-COLUMNS) (counted-text at)))
    (add! row 6))
  (dotimes (i lines)
    (add! at (+ 1 (blob-ref *campaign* at)))
    (draw-text left (+ row (* 2 i)) (counted-text at))))

;; The picture and the text stand together in the middle. If they are too tall for that, the text lies over the
;; picture's foot.
(defn draw-story (at)
  (let number (div (triple-at *campaign* (+ at SCREEN-KIND)) MOMENTS))
  (let art (and (< 0 number) (vector-ref *story-pictures* (- number 1))))
  (let lines (node-byte at SCREEN-LINES))
  (let text-rows (+ (* 2 lines) (if (< 0 (node-byte at SCREEN-TEXT)) 6 0)))
  (let art-rows (if art (+ (picture-height art) (if (zero? text-rows) 0 3)) 0))
  (let top (max 1 (div (- 72 art-rows text-rows) 2)))
  (let row (min (+ top art-rows) (- 71 text-rows)))
  (clear-screen)
  (when art
    (draw-picture (div (- SCREEN-COLUMNS (picture-width art)) 2) top art)
    (when (and (< 0 text-rows) (< row (+ top art-rows)))
      (draw-fill (- (div (- SCREEN-COLUMNS STORY-COLUMNS) 2) 3) (- row 2) (+ STORY-COLUMNS 6) (- 76 row) " ")))
  (draw-story-text (+ at SCREEN-TEXT) row lines))

(defn show-story (at)
  (let ending (<= (mission-count) *story-node*))
  (draw-story at)
  (draw-centred 64 72 (if (and ending (not (screen-at (+ *story-screen* 1))))
                          (words story.end 84 "  THE END    EVAL closes  ")
                          (words story.keys 84 "  EVAL next    CAR back    BACK skip  ")))
  (if ending (signal ending) (signal story)))

;; Marks the pages as told, and queues an ending that has come about, if there is one to tell.
(defn end-telling ()
  (let endings (bit? *story-moments* THEN-ENDINGS))
  (let stay (bit-and *story-moments* THEN-STAY))
  (add-mark *story-node* (mod *story-moments* MOMENTS))
  (set *story-moments* stay)
  (when endings
    (count-reputation)
    (for (node (- (node-count) 1) (- (mission-count) 1) -1)
      (when (and (< 0 (untold node MOMENT-BEFORE)) (node-open? node))
        (queue-story node (+ MOMENT-BEFORE THEN-ENDINGS stay))))))

(defn tell-story ()
  (let next (if (bit? *story-moments* THEN-MISSION) TO-MISSION TO-BOARD))
  (let waited (story-waiting?))
  (while (and (story-waiting?) (not (screen-at *story-screen*)))
    (end-telling))
  (when (and waited (has-campaign?)) (progress-save))
  (if (story-waiting?) (do (show-story (screen-at *story-screen*)) nil) next))

;; Opens the pages that are waiting when `key` is nil, and otherwise gives them the key. It is nil while a page shows,
;; and then TO-MISSION or TO-BOARD. With no pages to show, it is one of those at once, and draws nothing.
(defn story-screen (key)
  (let next (case (or key KEY-COUNT)
              (KEY-COUNT *story-screen*)
              ((KEY-EVAL KEY-CDR) (+ *story-screen* 1))
              (KEY-CAR (max 0 (- *story-screen* 1)))
              (KEY-BACK MOST-SCREENS)))
  (when next
    (set *story-screen* next)
    (tell-story)))

;; Queues all that the operator has earned of a mission's story, and the endings that it has led to. It is true if that
;; may be anything, and the game then opens story-screen.
(defn retell (mission)
  (when (and (has-campaign?) (mission-open? mission))
    (for (node (mission-count) (node-count))
      (let at (node-at node))
      (dotimes (i (node-byte at NODE-LINKS))
        (when (is (div (node-link at i) MOMENTS) mission) (blob-set! *marks* node 0))))
    (queue-story mission (+ MOMENT-BEFORE (moments-of mission) THEN-ENDINGS THEN-STAY))
    t))
