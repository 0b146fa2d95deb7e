;;; Hints to the pager about long work, such as an opponent's turn. They do nothing in a cart that has no pager.


;; A blob with, for each loaded page, its credit plus 1.
(defn loaded-pages ()
  (when %ring
    (let loaded (make-blob (blob-length %credits)))
    (let cell %ring)
    (let page 0)
    (while (is (blob-ref loaded (%assign page (mod (car cell) %ROUND))) 0)
      (blob-set! loaded page (+ (blob-ref %credits page) 1))
      (set cell (cdr cell)))
    loaded))

;; Gives a page in the ring the credit that it had, and time to be used again. If it was not loaded, it gets neither.
(defn %restore-credit (cell loaded)
  (let page (mod (car cell) %ROUND))
  (let credit (blob-ref loaded page))
  (blob-set! %credits page (max 0 (- credit 1)))
  (setcar cell (if (< 0 credit) (+ page (* %ROUND (+ credit 3))) page)))

;; Loads again the pages that `loaded-pages` found. It does nothing if given nil.
(defn reload-pages (loaded)
  (when loaded
    (let cell %ring)
    (let laps 0)
    (while (< laps 2)
      (%restore-credit cell loaded)
      (set cell (cdr cell))
      (if (is (mod (car cell) %ROUND) 0) (inc! laps)))
    (for (page 1 (blob-length loaded))
      (when (and (< 0 (blob-ref loaded page)) (not (vector-ref %forms page)))
        (set %page page)
        (%fetcher)
        (set cell %ring)
        (%restore-credit cell loaded)))))

;; Does `body`, and then loads again the pages that were loaded before it.
(defmacro keeping-pages body
  (let loaded (gensym))
  (let result (gensym))
  `(do (let ,loaded (loaded-pages))
       (let ,result (do ,@body))
       (reload-pages ,loaded)
       ,result))

;; The objects that have been borrowed, which come to whole units of room.
(defvar %lent 0)

;; %code says how much the pager can spare, and the objects in a unit of room.
(definline %unit () (blob-ref %code %UNIT))
(definline %units (at) (+ (blob-ref %code at) (* 256 (blob-ref %code (+ at 1)))))

;; Makes the loan so many objects. Loading the empty page 0 frees them.
(defn %lend (objects)
  (when %ring
    (if %holding (%let-go))
    (set %room (+ %room (/ (- %lent objects) (%unit))))
    (set %lent objects)
    (set %page 0)
    (%fetcher)))

(defn %borrow (objects)
  (when %ring
    (%lend (max %lent (* (%unit) (min (ceil (/ (+ %lent objects) (%unit))) (%units %SPARE-ROOM)))))))

;; The linker looks for this name, to find which pages must still fit.
(defn %borrow-all (wanted)
  (if (and wanted %ring) (%lend (* (%unit) (%units %ALL-SPARE-ROOM)))))

(defmacro %on-loan (borrow . body)
  (let before (gensym))
  (let result (gensym))
  `(do (let ,before %lent)
       ,borrow
       (let ,result (do ,@body))
       (if (/= ,before %lent) (%lend ,before))
       ,result))

;; Does `body` with so many fewer objects of code loaded, which leaves them for its data. If the body may raise, put the
;; `try` inside this form, or the room is not given back.
(defmacro borrowing-room (objects . body)
  `(%on-loan (%borrow ,objects) ,@body))

;; The same, with as little loaded as the body's own code allows, if `wanted` is true.
(defmacro borrowing-all-room (wanted . body)
  `(%on-loan (%borrow-all ,wanted) ,@body))

;; Drops nearly all that is loaded. Between two stages of long work, it leaves the whole room to the second.
(defn drop-pages () (borrowing-all-room t nil))
