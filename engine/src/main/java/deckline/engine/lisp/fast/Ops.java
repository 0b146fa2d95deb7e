package deckline.engine.lisp.fast;

import deckline.engine.lisp.eval.Binding;
import deckline.engine.lisp.eval.Machine;
import deckline.engine.lisp.library.Maths;
import deckline.engine.lisp.value.Cell;
import deckline.engine.lisp.value.Nil;
import deckline.engine.lisp.value.Num;
import deckline.engine.lisp.value.Pair;
import deckline.engine.lisp.value.Values;

/** What compiled code calls to change representation, and for the kernel's forms. Each is small enough to inline. */
final class Ops {
    private Ops() {}

    static Object box(float number) {
        return new Num(number);
    }

    static Object box(int number) {
        return Num.shared(number);
    }

    static Object box(Object value, float number) {
        return value == Cell.UNBOXED ? new Num(number) : value;
    }

    static float number(float number) {
        return number;
    }

    static float number(Object value, float number) {
        return value == Cell.UNBOXED ? number : Values.number(value);
    }

    static boolean isNumber(Object value, float number, float wanted) {
        return value == Cell.UNBOXED ? number == wanted : Values.isNumber(value, wanted);
    }

    static boolean isNumber(float wanted, Object value, float number) {
        return isNumber(value, number, wanted);
    }

    static boolean is(Object a, float numberA, Object b, float numberB) {
        if (a == Cell.UNBOXED) {
            return isNumber(b, numberB, numberA);
        }
        return b == Cell.UNBOXED ? Values.isNumber(a, numberB) : Values.is(a, b);
    }

    static float mod(Object a, float numberA, Object b, float numberB) {
        return Maths.mod(number(a, numberA), number(b, numberB));
    }

    static Object cons(Object car, Object cdr) {
        return new Pair(car, cdr);
    }

    static Object car(Object list) {
        return list instanceof Pair pair ? pair.car : Values.car(list);
    }

    static Object cdr(Object list) {
        return list instanceof Pair pair ? pair.cdr : Values.cdr(list);
    }

    static boolean atom(Object value) {
        return !(value instanceof Pair);
    }

    static Object pair(Object value) {
        return Values.pair(value);
    }

    static void setCar(Object target, Object value, Machine machine) {
        Pair pair = (Pair) target;
        machine.noticeChange(pair);
        pair.car = value;
    }

    static void setCdr(Object target, Object value, Machine machine) {
        Pair pair = (Pair) target;
        machine.noticeChange(pair);
        pair.cdr = value;
    }

    static void assign(Object value, Cell cell, Machine machine) {
        machine.assign(cell, value);
    }

    static void assign(float number, Cell cell, Machine machine) {
        if (cell.watched) {
            machine.noticeWrite(cell);
        }
        cell.setNumber(number);
    }

    static void assign(Object value, float number, Cell cell, Machine machine) {
        if (value == Cell.UNBOXED) {
            assign(number, cell, machine);
        } else {
            machine.assign(cell, value);
        }
    }

    static Binding bind(Object value, float number, Object name, Binding outer) {
        Binding binding = new Binding(name, value, outer);
        if (value == Cell.UNBOXED) {
            binding.setNumber(number);
        }
        return binding;
    }

    /** An argument of a call from outside the unit, where any may be left out. */
    static Object argument(Object[] args, int index) {
        return index < args.length ? args[index] : Nil.NIL;
    }
}
