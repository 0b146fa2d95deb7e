package deckline.editors.kit.field;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumberTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1200",
                "1,200",
                "1.200",
                "1 200",
                "1\u202F200",
                "1'200",
                " +1200 ",
                "1200,0",
                "١٢٠٠",
                "１２００",
                "0x4B0"
            })
    void readsAWholeNumberAsAnyLocaleWritesIt(String typed) {
        assertThat(TypedNumber.whole(typed)).hasValue(1200);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,5|0.5", ".5|0.5", "−0.25|-0.25", "1.234,5|1234.5", "1,234.5|1234.5", "1,200|1.2"})
    void takesTheLastPointOrCommaAsTheDecimalMark(String typed, double value) {
        assertThat(TypedNumber.decimal(typed)).hasValue(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "two", "2.5", "1e9", "NaN", "1.2.3", "99999999999999999999"})
    void refusesWhatIsNotAWholeNumber(String typed) {
        assertThat(TypedNumber.whole(typed)).isEmpty();
    }
}
