;;; The cart's identity: its name, tagline, publisher and title picture, and the publisher's splash.
;;;
;;; A game declares the pictures `title` and `logo` and the event `title` in its game.json. It calls (show-splash) when
;;; the cart starts at its first screen, and has (draw-title …) on that screen.

(include "lib/draw.lsp")
(include "lib/picture.lsp")
(include "lib/sound.lsp")

;; The cart's texts, as `text-of` reads them. Its last two bytes are the splash's frames, and whether it is untitled.
(defdata *identity*)
(defenum IDENTITY-NAME IDENTITY-TAGLINE IDENTITY-PUBLISHER IDENTITY-PUBLISHER-CAPITALS)

(defconst TITLE-ROWS 13)

;; In capitals.
(defn cart-name () (text-of *identity* IDENTITY-NAME))

;; True of a cart that bears its game's name and has no tagline. The game may then show a tagline and art of its own.
(defn untitled-cart? () (< 0 (blob-ref *identity* (- (blob-length *identity*) 1))))

(definline some-picture? (art) (< 1 (picture-width art)))

;; Where `text` should break so that its first line fits `width` columns of large lettering, or 0 if it cannot.
(defn big-break (text width)
  (let end 0)
  (let taken -1)
  (dotimes (i (string-length text))
    (let code (string-ref text i))
    (when (and (is code (char " ")) (<= taken width)) (set end i))
    (add! taken (blob-ref ADVANCE code)))
  end)

;; Draws a name in 7 rows, as large as it fits: on one line, on two, or failing that in plain letters.
(defn draw-fitting (middle row width text)
  (let wide (big-width text))
  (cond ((<= (* 2 wide) width) (draw-big (- middle wide) row 2 text))
        ((<= wide width) (draw-big (- middle (div wide 2)) (+ row 2) 1 text))
        (else (let end (big-break text width))
              (let rest (substring text (+ end 1) (string-length text)))
              (cond ((or (zero? end) (< width (big-width rest))) (draw-centred middle (+ row 3) text))
                    (else (draw-big-centred middle (- row 0.5) 1 (substring text 0 end))
                          (draw-big-centred middle (+ row 4) 1 rest))))))

(defn %draw-title (col row width name tagline publisher)
  (let art (picture title))
  (when (some-picture? art)
    (draw-picture col (+ row (div (- TITLE-ROWS (picture-height art)) 2)) art)
    (add! col (+ (picture-width art) 2))
    (set width (- width (picture-width art) 2)))
  (let middle (+ col (div width 2)))
  (draw-fitting middle (+ row 1) width name)
  (draw-centred middle (+ row 9) tagline)
  (draw-centred middle (+ row 11) publisher))

;; Fills TITLE-ROWS rows of `width` columns: the picture, and beside it the words. `room` is the columns that the widest
;; picture leaves for those, which is `width` less the picture's and 2. An untitled cart gets `game-tagline`, if given.
(defmacro draw-title (col row width room . game-tagline)
  `(%draw-title ,col ,row ,width
                (fitted cart.name ,room (cart-name))
                (or (and (untitled-cart?) ,(car game-tagline)) (fitted cart.tagline ,room (text-of *identity* IDENTITY-TAGLINE)))
                (fitted cart.publisher ,room (text-of *identity* IDENTITY-PUBLISHER))))

(defn draw-splash (publisher)
  (let art (picture logo))
  (let height (if (some-picture? art) (+ (picture-height art) 3) 0))
  (let top (div (- 64 height) 2))
  (clear-screen)
  (when (some-picture? art) (draw-picture (div (- SCREEN-COLUMNS (picture-width art)) 2) top art))
  (draw-fitting 64 (+ top height) (if (zero? height) 126 100) publisher)
  (draw-centred 64 (+ top height 9) (words title.presents 126 "P R E S E N T S")))

;; Holds the publisher's name and logo on the screen, if the cart has a publisher. It takes no key.
(defn show-splash ()
  (let frames (blob-ref *identity* (- (blob-length *identity*) 2)))
  (signal title)
  (when (< 0 frames)
    (draw-splash (text-of *identity* IDENTITY-PUBLISHER-CAPITALS))
    (dotimes (i frames) (show-frame))))
