;;; The hardware-check cart: one screen of readings, each of which settles a field of the device profile.
;;; It tests the firmware instead of trusting it, so it does without firmware.lsp, and needs no key to start.

(external cell-set cell-print cell-clear-cart-region half-block-rect present yield
          register-cell-type psg-reg-write psg-tone psg-silence cart-save cart-load)

(defn say (col row text) (cell-print col row 1 0 text))
(defn heading (col row text) (cell-print col row 0 1 (str " " text " ")))

;; Whether (action) ran without raising.
(defn survives? (action)
  (is (try (fn () (action) 'survived)) 'survived))

(include "hardware-check/memory.lsp")
(include "hardware-check/calls.lsp")
(include "hardware-check/keys.lsp")
(include "hardware-check/weights.lsp")
(include "hardware-check/speed.lsp")

(defn show-font ()
  (heading 70 4 "FONT")
  (say 77 4 "compare with the preview: display.font")
  (for (digit 0 16)
    (let label (substring "0123456789ABCDEF" digit (+ digit 1)))
    (say (+ 75 (* 3 digit)) 6 label)
    (say 70 (+ 8 (* 2 digit)) (str label "0")))
  (for (code 0 256)
    (cell-set (+ 75 (* 3 (mod code 16))) (+ 8 (* 2 (div code 16))) code 1 0))
  (say 70 41 "XXXX  if bars hide the tops of the Xs,")
  (say 76 42 "display.halfBlocksOnTop is true")
  (half-block-rect 70 80 4 1 t))

(defvar *beats* 0)

(defn on-sweep-beat ()
  (inc! *beats*)
  (say 2 72 (str "Sweep beats so far: " *beats* ". Time ten of them for timing.beatMs.")))

(defn cart-init ()
  (measure-memory)
  (cell-clear-cart-region)
  (heading 2 2 "KN-86 HARDWARE CHECK")
  (show-save)
  (show-calls)
  (show-font)
  (show-memory)
  (show-keys)
  (run-speed-test))

(export cart-init on-sweep-beat)
