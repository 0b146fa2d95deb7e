; The territory view: who holds each cell and by how much, the control points, and supply.

(defenum OURS THEIRS CONTESTED UNCLAIMED)

; Each side's influence on every cell, the operator's first. A unit reaches only the cells round it, so this is much less
; work than asking for each cell's `margin`.
(defn map-influence ()
  (let sums (make-blob (* 2 CELLS)))
  (for (unit 1 UNIT-SLOTS)
    (let from (place unit))
    (when (< 0 from)
      (let power (presence unit))
      (let offset (* CELLS (side-of unit)))
      (let left (max 0 (- (column-of from) power -1)))
      (let right (min (size) (+ (column-of from) power)))
      (for (row (max 0 (- (row-of from) power -1)) (min (size) (+ (row-of from) power)))
        (for (cell (cell-at row left) (cell-at row right))
          (blob-set! sums (+ offset cell) (+ (blob-ref sums (+ offset cell)) (influence-on cell from power)))))))
  sums)

(defn lead-on (sums cell) (- (blob-ref sums cell) (blob-ref sums (+ CELLS cell))))

; A cell is contested when both sides have influence on it, and as much.
(defn claim-on (sums cell)
  (let lead (lead-on sums cell))
  (cond ((< 0 lead) OURS) ((< lead 0) THEIRS) ((< 0 (blob-ref sums cell)) CONTESTED) (else UNCLAIMED)))

(defwords claim-name land 12 yours "░ You" theirs "/ Opponent" contested "= Contested" unclaimed "  Unclaimed")
(defwords point-claim land.point 40
  yours "yours by {lead}" theirs "theirs by {lead}" contested "contested" unclaimed "unclaimed")

; How many cells have each claim, and then how many are not blocked.
(defn count-claims (sums)
  (let counts (make-blob (+ UNCLAIMED 2)))
  (each-cell cell
    (unless (blocked? cell)
      (dolist (at (list (claim-on sums cell) (+ UNCLAIMED 1))) (blob-set! counts at (+ (blob-ref counts at) 1)))))
  counts)

(defn claim-percent (counts claim) (round (/ (* 100 (blob-ref counts claim)) (blob-ref counts (+ UNCLAIMED 1)))))

(defn supply-row (side name)
  (let cut (unsupplied side))
  (dolist (unit cut) (label! (place unit) "!"))
  (figure name (if cut
                   (words land.supply.cut 31 "{units} cut off, marked !" (length cut))
                   (words land.supply.secure 31 "secure"))))

(defn territory-view ()
  (let sums (map-influence))
  (let counts (count-claims sums))
  (each-cell cell
    (let claim (claim-on sums cell))
    (when (and (zero? (occupant cell)) (< claim UNCLAIMED))
      (when (< claim CONTESTED) (shade! cell (if (is claim OURS) "░" "/")))
      (label! cell (if (is claim CONTESTED) "=" (str " " (abs (lead-on sums cell)) " ")))))
  (dotimes (claim (+ UNCLAIMED 1))
    (draw-meter (+ PANEL 13) *row* 19 (blob-ref counts claim) (blob-ref counts (+ UNCLAIMED 1)))
    (figure (claim-name claim)
            (if (is (blob-ref counts claim) 1)
                (words land.cells.one 15 "1 cell {percent:3}%" (claim-percent counts claim))
                (words land.cells 15 "{cells:3} cells {percent:3}%" (blob-ref counts claim) (claim-percent counts claim)))))
  (heading 46 (title land.supply "SUPPLY"))
  (supply-row OPERATOR (words land.supply.yours 16 "Yours"))
  (supply-row OPPONENT (words land.supply.theirs 16 "Theirs"))
  (when (control-points) (heading 53 (title land.points "CONTROL POINTS")))
  (dolist (cell (reverse (control-points)))
    (let claim (claim-on sums cell))
    (figure (str "♦ " (cell-name cell)) (point-claim claim (abs (lead-on sums cell)))))
  ORDERS)
