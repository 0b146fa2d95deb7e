;;; Holds the code that ordinary keys run in the arena, so that rarer code cannot push it out. A held page is loaded and
;;; is in no ring. The linker's class WorkingSet finds the pages.

(seldom %hold)

(defvar %holding nil)

;; 1 for a page of the working set, or else 0.
(defmacro %held (page) `(%entry ,page %HELD))

;; Loads the working set, unless it is held already. It stays until room is next borrowed.
(definline hold-working-set () (unless %holding (%hold)))

;; The walk round the ring has no call and no large branch, since loading a page would change the ring under it.
(defn %hold ()
  (when (and %ring (is %lent 0))
    (set %holding t)
    (while (< 0 (mod (car %ring) %ROUND))
      (set %ring (cdr %ring)))
    (let cell %ring)
    (let page 0)
    (while (< 0 (%assign page (mod (car (cdr cell)) %ROUND)))
      (add! %room (* (%held page) (%weight page)))
      (if (is (%held page) 0) (set cell (cdr cell)) (setcdr cell (cdr (cdr cell)))))
    (add! %room (- 0 (%units %HELD-ROOM)))
    (dotimes (page (vector-length %forms))
      (when (is (%held page) 1)
        ;; The pager leaves a page of no weight out of its ring.
        (let weight (%weight page))
        (blob-set! %code (+ %INDEX (* %ENTRY page)) 0)
        (set %page page)
        (%fetcher)
        (blob-set! %code (+ %INDEX (* %ENTRY page)) weight)))))

(defn %let-go ()
  (set %holding nil)
  (dotimes (page (vector-length %forms))
    (when (is (%held page) 1)
      (vector-set! %forms page nil)
      (set %token page)
      (set %value (vector-ref %atoms (+ %SOCKETS page)))
      (%reset)))
  (add! %room (%units %HELD-ROOM)))
