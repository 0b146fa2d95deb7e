;;; Reading what waits in blobs, outside the arena.

(defn copy-bytes (from at to to-at count)
  (dotimes (i count)
    (blob-set! to (+ to-at i) (blob-ref from (+ at i)))))

(defn fill-bytes (blob at count value)
  (for (i at (+ at count))
    (blob-set! blob i value)))

;; The next `count` characters of a blob, as arguments to string-append.
(defmacro %append-characters (text blob at count)
  `(string-append ,text ,@(map (fn (i) `(char->string (blob-ref ,blob (+ ,at ,i)))) (range 0 count))))

;; The bytes from `from` up to `to`, or all of them, as a string. Each append copies the whole string, so long text
;; is gathered in short pieces.
(defn blob-text (blob from to)
  (let at (or from 0))
  (let end (or to (blob-length blob)))
  (let text "")
  (while (< at end)
    (let piece "")
    (let stop (min end (+ at 192)))
    (while (< (+ at 3) stop)
      (set piece (%append-characters piece blob at 4))
      (add! at 4))
    (while (< at stop)
      (set piece (%append-characters piece blob at 1))
      (inc! at))
    (set text (string-append text piece)))
  text)

(defn blob-form (blob) (read-string (blob-text blob)))

;; (deftexts NAMES "Finance" "IP") keeps strings in one blob, after a table of where each starts and the last ends.
(defmacro deftexts (name . parts)
  (let texts (map constant parts))
  (let at (* 2 (+ (length texts) 1)))
  (let table nil)
  (dolist (text (append texts '("")))
    (set table (cons (floor (/ at 256)) (cons (mod at 256) table)))
    (set at (+ at (string-length text))))
  `(defbytes ,name ,@(reverse table) ,@texts))

(defn %text-start (texts index)
  (+ (blob-ref texts (* 2 index)) (* 256 (blob-ref texts (+ (* 2 index) 1)))))

(defn text-of (texts index)
  (blob-text texts (%text-start texts index) (%text-start texts (+ index 1))))
