;;; Fitting a designer's text to a space.

;; Breaks `text` at spaces into lines of at most `width`, on every second row because the font has no leading.
;; Returns the row after the last line.
(defn draw-wrapped (col row width text)
  (while (< width (string-length text))
    (let end width)
    (while (and (< 0 end) (/= (string-ref text end) (char " ")))
      (dec! end))
    (draw-text col row (substring text 0 (if (zero? end) width end)))
    (set text (substring text (if (zero? end) width (+ end 1)) (string-length text)))
    (add! row 2))
  (draw-text col row text)
  (+ row 2))

;; As much of `text` as fits in `width` columns at scale 1, ending in two dots if it had to be cut.
(defn clip-big (text width)
  (when (< width (big-width (clip-text text width)))
    (let kept -1)
    (while (<= 3 width)
      (inc! kept)
      (set width (- width (blob-ref ADVANCE (string-ref text kept)))))
    (set text (str (substring text 0 kept) "..")))
  text)
