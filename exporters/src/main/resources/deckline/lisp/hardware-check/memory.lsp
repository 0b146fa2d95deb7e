;;; Finds each of the deck's limits by running into it.

;; What the emulated deck measured, and the profile that it had. All zero while that is being found out.
(defdata *baseline*)
(defenum BASE-OBJECTS BASE-DEPTH BASE-FIRMWARE-OBJECTS BASE-FIRMWARE-SLOTS)

(defn baseline (index)
  (let at (* index 3))
  (+ (blob-ref *baseline* at) (* 256 (blob-ref *baseline* (+ at 1))) (* 65536 (blob-ref *baseline* (+ at 2)))))

(defconst SLOTS-A-CALL 3)
(defconst DEEPEST-CALL 2000)
(defconst LARGEST-BLOB-KIB 4096)

(defvar *free-objects* 0)
(defvar *call-depth* 0)
(defvar *blob-kib* 0)
(expose *free-objects* *call-depth*)

(defn fill-arena ()
  (let hoard nil)
  (while t
    (set hoard (cons nil hoard))
    (inc! *free-objects*)))

(defn descend ()
  (inc! *call-depth*)
  (if (< *call-depth* DEEPEST-CALL) (descend)))

(defn measure-memory ()
  (survives? fill-arena)
  (survives? descend)
  (let step LARGEST-BLOB-KIB)
  (while (and (>= step 1) (< *blob-kib* LARGEST-BLOB-KIB))
    (if (survives? (fn () (make-blob (* 1024 (+ *blob-kib* step))))) (add! *blob-kib* step))
    (set step (/ step 2))))

(defn show-reading (row label reading advice)
  (say 2 row label)
  (say 19 row (str reading))
  (say 27 row advice))

(defn show-memory ()
  (heading 2 30 "MEMORY")
  (show-reading 32 "Free objects" *free-objects*
                (str "memory.firmwareObjects = "
                     (+ (baseline BASE-FIRMWARE-OBJECTS) (- (baseline BASE-OBJECTS) *free-objects*))))
  (show-reading 33 "Call depth" *call-depth*
                (str "memory.firmwareSlots = "
                     (+ (baseline BASE-FIRMWARE-SLOTS) (* SLOTS-A-CALL (- (baseline BASE-DEPTH) *call-depth*)))))
  (show-reading 34 "Largest blob KiB" *blob-kib* (str "memory.blobBytes = " (* 1024 *blob-kib*))))
