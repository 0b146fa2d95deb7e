; What is only sometimes on the run screen: a class's dossier, and the two dialogs.

(page overlays errand)

; Two lines for each class.
(deftexts CLASS-NOTES
  "Slow and common. It is provoked by cuts in the zone it" "watches, and by sweeps that find you there."
  "Like JUNK, but it sweeps more often." "Step out of its zone to let a sweep go by."
  "Its sweeps find you in any zone," "and each climb provokes both of its neighbours."
  "One cut or sweep and it is hunting you," "and each broadcasts your position."
  "Nothing is stationed here any more." "")

(defn draw-dossier (class)
  (draw-panel 64 42 64 15 "DOSSIER")
  (dotimes (line 2)
    (draw-text 66 (+ 44 (* 2 line)) (text-of CLASS-NOTES (+ (* 2 class) line))))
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

(defn dialog-key (key)
  (cond ((= *screen* LOST-SCREEN)
         (when (or (= key KEY-BACK) (= key KEY-EVAL))
           (open-screen DEBRIEF-SCREEN)))
        ((= *screen* HOLD-SCREEN)
         (when (or (= key KEY-QUOTE) (= key KEY-EVAL))
           (release-hold)))
        ((or (= key KEY-BACK) (= key KEY-EVAL))
         (play-move WITHDRAW))
        (else
         (open-screen RUN-SCREEN)
         (tell "STAYING IN" "Withdrawal cancelled."))))
