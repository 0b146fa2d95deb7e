; What is only sometimes on the run screen: a class's dossier, and the two dialogs.

(page asides errand)

(deftexts CLASS-NOTES
  "Slow and common. Cuts and sweeps in its zone raise it."
  "Like JUNK, but it sweeps more often."
  "Its sweeps find you anywhere, and each climb provokes its neighbours."
  "One cut or sweep and it hunts you, and each broadcasts your position."
  "Nothing is stationed here any more.")

(defn draw-dossier (class)
  (draw-panel 64 42 64 15 "DOSSIER")
  (draw-wrapped 66 44 60 (text-of CLASS-NOTES class))
  (dotimes (grade (if (< class GONE) 3 0))
    (let names "")
    (dotimes (breaker BREAKERS)
      (when (= (grain breaker class) grade)
        (set names (str names " " (breaker-name breaker)))))
    (draw-text 66 (+ 49 (* 2 grade)) (text-of GRADE-NAMES grade))
    (draw-text 72 (+ 49 (* 2 grade)) (clip-text names 55))))

(defn draw-dialog (title first second)
  (draw-erase 16 23 96 25)
  (draw-box 18 24 92 23 DOUBLE-FRAME)
  (draw-big-centred 64 28 2 title)
  (draw-centred 64 39 first)
  (draw-centred 64 42 second))

(defn draw-question ()
  (if (= *screen* CONFIRM-SCREEN)
      (draw-dialog "WITHDRAW?" "The contract is abandoned and pays nothing."
                   "EVAL or BACK withdraws. Any other key stays in.")
      (draw-dialog "HOT SWAP" "The run is saved in the phase chain. The cart can be pulled."
                   "Put it back, or press QUOTE or EVAL, to resume.")))
