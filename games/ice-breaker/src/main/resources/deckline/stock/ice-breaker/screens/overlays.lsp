; What is only sometimes on the run screen: a class's dossier, and the dialogs.

(deftable-texts DOSSIERS class-dossier)

(defn draw-dossier (class)
  (draw-panel 64 42 64 15 "DOSSIER")
  (draw-wrapped 66 44 60 (if (< class GONE) (clip-text (text-of DOSSIERS class) 115) "Nothing is stationed here."))
  (dotimes (grade (if (< class GONE) 3 0))
    (let names "")
    (dotimes (breaker BREAKERS)
      (when (= (grain breaker class) grade)
        (set names (str names " " (breaker-name breaker)))))
    (draw-text 66 (+ 49 (* 2 grade)) (grade-name grade))
    (draw-text 72 (+ 49 (* 2 grade)) (clip-text names 55))))

(defn draw-question (title first second)
  (draw-erase 16 23 96 25)
  (draw-box 18 24 92 23 DOUBLE-FRAME)
  (draw-big-centred 64 28 2 title)
  (draw-centred 64 39 first)
  (draw-centred 64 42 second))

; It covers all but the zone map, so that the operator can see what caught them.
(defn draw-lockout ()
  (draw-erase 0 41 SCREEN-COLUMNS 33)
  (draw-block 0 43 SCREEN-COLUMNS 19 t)
  (draw-letters 10 (row->half 45.5) 4 nil "LOCKOUT")
  (draw-centred 64 64 *echo*)
  (draw-big-centred 64 67.5 1 "EVAL: DEBRIEF"))

(defn draw-dialog ()
  (case *screen*
    (LOST-SCREEN (draw-lockout))
    (HOLD-SCREEN (draw-question "HOT SWAP" "The run is saved, and the cart can be pulled."
                                "Put it back, or press QUOTE or EVAL, to resume."))
    (else (draw-question "WITHDRAW?"
                         (if (system-open?)
                             "This system is open, so the run is reported and paid."
                             "The contract is abandoned and pays nothing.")
                         "EVAL or BACK withdraws. Any other key stays in."))))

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
