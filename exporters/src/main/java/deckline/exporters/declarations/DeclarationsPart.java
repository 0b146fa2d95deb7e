package deckline.exporters.declarations;

import static deckline.engine.form.Form.list;
import static deckline.engine.form.Form.quote;
import static deckline.engine.form.Form.sym;

import com.google.auto.service.AutoService;
import deckline.content.asset.Project;
import deckline.content.cart.Cart;
import deckline.content.cart.DeclarationRules;
import deckline.content.cart.Declarations;
import deckline.engine.display.CodePage;
import deckline.engine.form.Form;
import deckline.engine.form.FormReader;
import deckline.engine.profile.DeviceProfile;
import deckline.exporters.cart.CartPart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Writes a cart's declarations in the forms that the specs give. The preview builds carts that have errors, so a name
 * that would not read back as one symbol is left out.
 */
@AutoService(CartPart.class)
public final class DeclarationsPart implements CartPart {
    /** The sandbox has no eval, but a macro's result is evaluated. */
    private static final Form HAND_OVER = FormReader.read(
                    "declarations",
                    "(fn (f a) (if (is (type-of f) ':macro) (apply (mac () (cons f a)) nil) (apply f a)))")
            .get(0);

    @Override
    public String subject() {
        return "declarations";
    }

    @Override
    public List<Form> declarations(Project project, Cart cart) {
        DeviceProfile.Calls calls = project.profile().calls();
        Declarations declared = cart.declarations();
        List<Form> forms = new ArrayList<>();
        Declarations.Contributions contributions = declared.contributions();
        if (!contributions.verbs().isEmpty() || !contributions.affinities().isEmpty()) {
            forms.add(unevaluated(
                    calls.nameOf("mission-contributions"),
                    List.of(
                            sym(":verbs"), symbols(contributions.verbs(), DeclarationsPart::capitals),
                            sym(":affinities"), symbols(contributions.affinities(), DeclarationsPart::capitals))));
        }
        if (!declared.emacsGrammar().isEmpty()) {
            forms.add(unevaluated(
                    calls.nameOf("emacs-extend-grammar"),
                    declared.emacsGrammar().stream()
                            .filter(form -> DeclarationRules.isName(form.name()))
                            .map(DeclarationsPart::signature)
                            .toList()));
        }
        if (!declared.emacsVocabulary().isEmpty()) {
            forms.addAll(vocabulary(calls.nameOf("emacs-extend-vocabulary"), declared.emacsVocabulary()));
        }
        if (declared.capabilities() != null) {
            forms.add(atCartInit(ifBound(calls.nameOf("register-capabilities"), arguments(declared.capabilities()))));
        }
        return forms;
    }

    /** Each argument holds root-stack slots, so a long vocabulary goes in several calls, each of which extends it. */
    private static List<Form> vocabulary(String call, List<String> words) {
        int perCall = 48;
        List<Form> forms = new ArrayList<>();
        for (int from = 0; from < words.size(); from += perCall) {
            forms.add(ifBound(
                    call,
                    words.subList(from, Math.min(words.size(), from + perCall)).stream()
                            .map(word -> Form.str(CodePage.encode(word)))
                            .toList()));
        }
        return forms;
    }

    private static Form signature(Declarations.EditorForm form) {
        List<Form.Sym> parameters = form.parameters().stream()
                .filter(DeclarationRules::isParameter)
                .map(Form::sym)
                .toList();
        return parameters.isEmpty() ? list(sym(form.name())) : list(sym(form.name()), list(parameters));
    }

    /** Keywords are quoted, since a bare one evaluates to nil. */
    private static List<Form> arguments(Declarations.Capabilities capabilities) {
        Map<String, Form> arguments = new LinkedHashMap<>();
        arguments.put("module", keyword(capabilities.module()));
        arguments.put("bit", Form.num(capabilities.bit()));
        arguments.put("provides", quote(symbols(capabilities.provides(), name -> ":" + name)));
        arguments.put("affinities", quote(symbols(capabilities.affinities(), name -> ":" + name)));
        arguments.put("seeds", quote(symbols(capabilities.seeds(), name -> name)));
        if (capabilities.supersedes() != null) {
            arguments.put("supersedes", keyword(capabilities.supersedes()));
        }
        arguments.put("threat-cap", Form.num(capabilities.threatCap()));
        return arguments.entrySet().stream()
                .flatMap(entry -> Stream.of(keyword(entry.getKey()), entry.getValue()))
                .toList();
    }

    /** Has cart-init evaluate a form first. The wrapper then puts the game's own function back, and is collected. */
    private static Form atCartInit(Form form) {
        Form hook = sym("cart-init");
        Form own = sym("f");
        Form wrapper = list(sym("fn"), Form.NIL, list(sym("set"), hook, own), form, list(own));
        return list(sym("set"), hook, list(list(sym("fn"), list(own), wrapper), hook));
    }

    private static Form ifBound(String name, List<? extends Form> arguments) {
        List<Form> call = new ArrayList<>(List.of(sym(name)));
        call.addAll(arguments);
        return guarded(name, list(call));
    }

    /** A call whose arguments arrive as they are written, whether the firmware has it as a macro or as a function. */
    private static Form unevaluated(String name, List<? extends Form> arguments) {
        return guarded(name, list(HAND_OVER, sym(name), quote(list(arguments))));
    }

    /** The form is skipped if the call is missing, and an error in it goes no further. */
    private static Form guarded(String name, Form form) {
        return list(
                sym("if"), list(sym("bound?"), quote(sym(name))), list(sym("try"), list(sym("fn"), Form.NIL, form)));
    }

    private static Form keyword(String name) {
        return DeclarationRules.isName(name) ? quote(sym(":" + name)) : Form.NIL;
    }

    private static Form symbols(List<String> names, UnaryOperator<String> spelling) {
        return list(names.stream()
                .filter(DeclarationRules::isName)
                .map(spelling)
                .map(Form::sym)
                .toList());
    }

    private static String capitals(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
