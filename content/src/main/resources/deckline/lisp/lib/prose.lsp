;;; Fitting a designer's text to a space.

;; The studio writes a line break as this blank glyph.
(defconst LINE-BREAK 31)
(defmacro line-break () (char->string (constant 'LINE-BREAK)))

;; Where the first line of `text` ends: at a line break, or else at the last space that lets it fit in `width`.
;; It is nil if all of the text is one line.
(defn line-end (text width)
  (or (string-search (substring text 0 (+ width 1)) (line-break))
      (when (< width (string-length text))
        (let end width)
        (while (and (< 0 end) (/= (string-ref text end) (char " ")))
          (dec! end))
        (if (zero? end) width end))))

(defn after-line (text end)
  (let code (string-ref text end))
  (substring text (if (or (is code (char " ")) (is code LINE-BREAK)) (+ end 1) end) (string-length text)))

;; Draws `text` in lines of at most `width`, on every second row because the font has no leading.
;; Returns the row after the last line.
(defn draw-wrapped (col row width text)
  (let end (line-end text width))
  (while end
    (draw-text col row (substring text 0 end))
    (set text (after-line text end))
    (set end (line-end text width))
    (add! row 2))
  (draw-text col row text)
  (+ row 2))

;; Where `text` must be cut, with room for two dots, to fit on so many lines. It is nil if all of it fits.
(defn %overflow (text width lines)
  (let rest text)
  (let end (line-end rest width))
  (while (and end (< 1 lines))
    (set rest (after-line rest end))
    (set end (line-end rest width))
    (dec! lines))
  (and end (+ (- (string-length text) (string-length rest)) (min end (- width 2)))))

(defn %without-empty-lines (text)
  (let gap t)
  (while gap
    (set gap (string-search text (str (line-break) (line-break))))
    (when gap (set text (str (substring text 0 gap) (substring text (+ gap 1) (string-length text))))))
  text)

;; As much of `text` as draw-wrapped puts on so many lines. It first gives up the empty lines between paragraphs, and
;; ends in two dots if it still had to be cut.
(defn clip-lines (text width lines)
  (let cut (%overflow text width lines))
  (when cut
    (set text (%without-empty-lines text))
    (set cut (%overflow text width lines)))
  (if cut (str (substring text 0 cut) "..") text))

;; As much of `text` as fits in `width` columns at scale 1, ending in two dots if it had to be cut.
(defn clip-big (text width)
  (when (< width (big-width (clip-text text width)))
    (let kept -1)
    (while (<= 3 width)
      (inc! kept)
      (set width (- width (blob-ref ADVANCE (string-ref text kept)))))
    (set text (str (substring text 0 kept) "..")))
  text)
