;;; Authored lines and hints, as the studio packs them into a script.

(include "lib/events.lsp")

;; A phrase is a run of items that ends in 0. Text is its length and its characters. PHRASE-VALUE is followed by an
;; input, and PHRASE-CHOICE by the place of a count and that many places of phrases, all words.
(defconst PHRASE-VALUE 254)
(defconst PHRASE-CHOICE 255)

;; A phrase may lead back to itself, so it ends after this many items.
(defconst MOST-ITEMS 100)

;; Lines have dice of their own, so that the game's luck is the same whatever is said.
(defvar *line-dice* 1)

(defn choose-phrase (script choice)
  (set *line-dice* (mod (+ (* *line-dice* 251) 17) 65521))
  (script-word script (+ choice 2 (* 2 (mod *line-dice* (script-word script choice))))))

(defn phrase-text (script at)
  (let text "")
  (let waiting nil)
  (let items 0)
  (while (and at (< items MOST-ITEMS))
    (let item (blob-ref script at))
    (inc! items)
    (inc! at)
    (cond ((zero? item)
           (set at (car waiting))
           (set waiting (cdr waiting)))
          ((< item PHRASE-VALUE)
           ;; For a line, this loop takes less time than loading blob-text would.
           (dotimes (i item)
             (set text (str text (char->string (blob-ref script at))))
             (inc! at)))
          ((is item PHRASE-VALUE)
           (set text (str text (detail (blob-ref script at))))
           (inc! at))
          (else
           (set waiting (cons (+ at 2) waiting))
           (set at (choose-phrase script (script-word script at))))))
  text)
