;;; Asks for each key in turn and shows the number that on-key gets. After that, EVAL tries the other route.

;; The event name of each key, then of INFO's double tap and long press.
(defdata *event-names*)

(defconst KEY-TOTAL 24)
(defconst KEY-OF-EVAL 14)
(defconst KEYS-A-COLUMN 8)
(defconst LOG-ROWS 8)

(defvar *asking* 0)
(defvar *last-code* nil)
(defvar *eval-code* nil)
(defvar *logged* 0)

(defn key-column (index) (+ 2 (* 20 (div index KEYS-A-COLUMN))))
(defn key-row (index) (+ 48 (mod index KEYS-A-COLUMN)))

(defn prompt (text)
  (say 2 57 (substring (str text "                                                                ") 0 66)))

(defn ask ()
  (if (< *asking* KEY-TOTAL)
      (do (say (key-column *asking*) (key-row *asking*) "▶")
          (prompt "Press the key at the arrow."))
      (prompt "Double-tap INFO, then hold it, and note the types. Then EVAL.")))

(defn show-keys ()
  (heading 2 46 "KEYS")
  (say 9 46 "keys.codes")
  (heading 70 46 "EVENTS")
  (say 79 46 "keys.tapType, doubleType, longType")
  (let names (blob-form *event-names*))
  (for (index 0 KEY-TOTAL)
    (say (+ 2 (key-column index)) (key-row index) (car names))
    (set names (cdr names)))
  (ask))

(defn log-event (text)
  (say 70 (+ 48 (mod (+ *logged* LOG-ROWS -1) LOG-ROWS)) " ")
  (say 70 (+ 48 (mod *logged* LOG-ROWS)) (str "▶ " text "                            "))
  (inc! *logged*))

(defn event-logger (name)
  (fn arguments
    (log-event (str "handler " name ", " (length arguments) " arguments"))
    (if (is name "eval") (run-speed-test) (stop-tone))))

(defn register-handlers ()
  (let handlers nil)
  (dolist (name (blob-form *event-names*))
    (set handlers (cons (cons (string->symbol name) (event-logger name)) handlers)))
  (register-cell-type 'system handlers))

(defn on-key (code type ms)
  (stop-tone)
  (log-event (str "on-key " code ", type " type ", ms " ms))
  ;; A firmware may report a key's release too, so the same number twice is one key.
  (cond ((is code *last-code*) nil)
        ((< *asking* KEY-TOTAL)
         (say (key-column *asking*) (key-row *asking*) " ")
         (say (+ 10 (key-column *asking*)) (key-row *asking*) (str code))
         (if (is *asking* KEY-OF-EVAL) (set *eval-code* code))
         (inc! *asking*)
         (ask))
        ((is code *eval-code*)
         (prompt (if (survives? register-handlers)
                     "Press keys. If no handler is listed, set keys.route to on-key."
                     "There are no cell types: set keys.route to on-key."))))
  (set *last-code* code))

(export on-key)
