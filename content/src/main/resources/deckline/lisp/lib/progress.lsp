;;; What a player keeps: wins, the cart's purse, the game's own notes and a run in progress, all in the cart's save.
;;;
;;; A game calls (progress-start notes) from cart-init, and (progress-save) after a change that should last. A win is
;;; saved under its mission's key, which comes from the mission's id, so a later version may add or reorder missions.

(include "lib/firmware.lsp")

;; Three bytes for each mission, in the order of the board, and for each of the campaign's endings.
(defdata *mission-keys*)
(defdata *ending-keys*)

;; A byte for each mission: 0 until it is won, and then any grade that the game likes.
(defvar *grades* nil)
(defconst WON-BY-CODE 1)
;; A byte for each node, which is a mission or after those an ending, and the place in the story. campaign.lsp gives
;; them their meaning.
(defvar *marks* nil)
(defvar *story-node* 0)
(defvar *story-moments* 0)
(defvar *story-screen* 0)
(defconst MOST-SCREENS 9999)
;; The cart's own credits, or nil until the game first sets them.
(defvar *purse* nil)
(defvar *notes* nil)
(defvar *held-run* nil)

(definline mission-count () (blob-length *grades*))
(definline node-count () (blob-length *marks*))
(definline mission-grade (mission) (blob-ref *grades* mission))
(definline mission-won? (mission) (< 0 (mission-grade mission)))

;; A number in three bytes, low first.
(defn triple-at (blob at)
  (+ (blob-ref blob at) (* 256 (blob-ref blob (+ at 1))) (* 65536 (blob-ref blob (+ at 2)))))

(defn put-triple (blob at value)
  (dotimes (i 3)
    (blob-set! blob (+ at i) (mod value 256))
    (set value (div value 256))))

(defn mission-key (node)
  (if (< node (mission-count))
      (triple-at *mission-keys* (* 3 node))
      (triple-at *ending-keys* (* 3 (- node (mission-count))))))

;; The node that has this key, or nil. The search goes round from `first`.
(defn mission-with-key (key first)
  (let count (node-count))
  (let tried 0)
  (while (and (< tried count) (/= key (mission-key (mod (+ first tried) count))))
    (inc! tried))
  (if (< tried count) (mod (+ first tried) count)))

;; Keeps the better grade, and is true for a first win.
(defn note-win (mission grade)
  (let before (mission-grade mission))
  (blob-set! *grades* mission (max before grade))
  (zero? before))

;; A save is these triples, the notes, the run, and then a key, a grade and a mark for each node that has either. The
;; purse is one too high, so that 0 means none.
(defenum SAVE-CHECKSUM SAVE-FORMAT SAVE-PURSE SAVE-NOTES-SIZE SAVE-RUN-SIZE SAVE-STORY-KEY SAVE-STORY SAVE-FIELDS)
(defconst SAVE-HEADER (* 3 SAVE-FIELDS))
(defconst FIRST-SAVE-FORMAT 1)
(defconst ENTRY-SIZE 5)

(defmacro save-field (field) `(triple-at save (* 3 ,field)))
(defmacro save-field! (field value) `(put-triple save (* 3 ,field) ,value))

;; Modulo a prime, so that no change to a single byte goes unseen.
(defn checksum-from (blob from)
  (let sum 1)
  (for (at from (blob-length blob))
    (set sum (mod (+ (* sum 31) (blob-ref blob at)) 65521)))
  sum)

(defn size-of (blob) (if blob (blob-length blob) 0))

(definline node-grade (node) (if (< node (mission-count)) (mission-grade node) 0))
(defn node-played? (node) (< 0 (+ (blob-ref *marks* node) (node-grade node))))

;; Returns what it wrote.
(defn progress-save ()
  (let run-at (+ SAVE-HEADER (size-of *notes*)))
  (let at (+ run-at (size-of *held-run*)))
  (let size at)
  (dotimes (node (node-count))
    (when (node-played? node) (add! size ENTRY-SIZE)))
  (let save (make-blob size))
  (save-field! SAVE-FORMAT FIRST-SAVE-FORMAT)
  (save-field! SAVE-PURSE (if *purse* (+ (clamp *purse* 0 (- MOST-EXACT 1)) 1) 0))
  (save-field! SAVE-NOTES-SIZE (size-of *notes*))
  (save-field! SAVE-RUN-SIZE (size-of *held-run*))
  (when (< 0 (node-count))
    (save-field! SAVE-STORY-KEY (mission-key *story-node*))
    (save-field! SAVE-STORY (+ *story-moments* (* 256 *story-screen*))))
  (copy-bytes *notes* 0 save SAVE-HEADER (size-of *notes*))
  (copy-bytes *held-run* 0 save run-at (size-of *held-run*))
  (dotimes (node (node-count))
    (when (node-played? node)
      (put-triple save at (mission-key node))
      (blob-set! save (+ at 3) (node-grade node))
      (blob-set! save (+ at 4) (blob-ref *marks* node))
      (add! at ENTRY-SIZE)))
  (save-field! SAVE-CHECKSUM (checksum-from save 3))
  (write-save save)
  save)

(defn intact-save? (save)
  (and (<= SAVE-HEADER (size-of save))
       (is (save-field SAVE-FORMAT) FIRST-SAVE-FORMAT)
       (<= (+ SAVE-HEADER (save-field SAVE-NOTES-SIZE) (save-field SAVE-RUN-SIZE)) (blob-length save))
       (is (save-field SAVE-CHECKSUM) (checksum-from save 3))))

;; Reads the save. `notes` is nil, or a blob of the game's that is filled now and written with each save. A later
;; version may add fields at its end.
(defn progress-start (notes)
  (set *notes* notes)
  (set *grades* (make-blob (/ (blob-length *mission-keys*) 3)))
  (set *marks* (make-blob (+ (mission-count) (/ (blob-length *ending-keys*) 3))))
  (let save (read-save))
  (when (intact-save? save)
    (let run-at (+ SAVE-HEADER (save-field SAVE-NOTES-SIZE)))
    (let run-size (save-field SAVE-RUN-SIZE))
    (let last 0)
    (when (< 0 (save-field SAVE-PURSE)) (set *purse* (- (save-field SAVE-PURSE) 1)))
    (copy-bytes save SAVE-HEADER notes 0 (min (size-of notes) (- run-at SAVE-HEADER)))
    (when (< 0 run-size)
      (set *held-run* (make-blob run-size))
      (copy-bytes save run-at *held-run* 0 run-size))
    (for (at (+ run-at run-size) (- (blob-length save) 4) ENTRY-SIZE)
      (let node (mission-with-key (triple-at save at) last))
      (when node
        (when (< node (mission-count)) (note-win node (blob-ref save (+ at 3))))
        (blob-set! *marks* node (blob-ref save (+ at 4)))
        (set last node)))
    (let node (mission-with-key (save-field SAVE-STORY-KEY) 0))
    (when node
      (set *story-node* node)
      (set *story-moments* (mod (save-field SAVE-STORY) 256))
      (set *story-screen* (div (save-field SAVE-STORY) 256)))))

;; Keeps a run, of PHASE-CHAIN-BYTES, in the phase chain and in the save, where no other cart can overwrite it. The run
;; should name its mission by key.
(defn hold-run (run)
  (set *held-run* run)
  (save-phase-chain run)
  (progress-save))

;; Returns the run that was held, or nil, and forgets it. (ours? chain) tells this cart's phase chain from another's,
;; which is left alone.
(defn take-run (ours?)
  (let run *held-run*)
  (let chain (saved-phase-chain))
  (when run
    (set *held-run* nil)
    (progress-save))
  (when (and chain (ours? chain))
    (save-phase-chain (make-blob PHASE-CHAIN-BYTES))
    (set run (or run chain)))
  run)
