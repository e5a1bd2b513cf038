package roguemind.web.teavm;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.*;
import org.teavm.model.emit.*;
import org.teavm.vm.spi.*;

/** Puts each of the {@link StandIns} in place of the method that it is named after, as the game is compiled. */
public final class Patches implements TeaVMPlugin, ClassHolderTransformer {
    /** For each class, the static methods that are replaced. */
    private static final Map<String, List<String>> STATIC = Map.of(
            "java.util.stream.Stream", List.of("ofNullable"),
            "java.lang.Math", List.of("round", "rint"),
            "java.lang.Double", List.of("toString", "parseDouble"),
            "java.lang.Character", List.of("getDirectionality"),
            "roguemind.save.RecordSchema", List.of("componentNames"));

    /** The same for others, whose stand-ins take the object first. */
    private static final Map<String, List<String>> OF_OBJECTS = Map.of(
            "java.util.stream.impl.SimpleStreamImpl",
            List.of("distinct"),
            "java.lang.String",
            List.of("lines"),
            "java.util.BitSet",
            List.of("stream"),
            "java.io.Reader",
            List.of("transferTo"),
            "java.lang.Runtime",
            List.of("maxMemory"),
            "java.util.regex.Matcher",
            List.of("replaceAll"));

    @Override
    public void install(TeaVMHost host) {
        host.add(this);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method standIn : StandIns.class.getDeclaredMethods()) {
            boolean isStatic = STATIC.getOrDefault(type.getName(), List.of()).contains(standIn.getName());
            if (isStatic || OF_OBJECTS.getOrDefault(type.getName(), List.of()).contains(standIn.getName())) {
                replace(type, standIn, isStatic, context);
            }
        }
        // The compiler crashes on an annotated field that has no generic type.
        for (FieldHolder field : type.getFields()) {
            if (type.getName().startsWith("roguemind.")
                    && field.getGenericType() == null
                    && field.getAnnotations().all().iterator().hasNext()) {
                field.setGenericType(generic(field.getType()));
            }
        }
    }

    private static GenericValueType generic(ValueType type) {
        if (type instanceof ValueType.Primitive primitive) {
            return Stream.of(
                            GenericValueType.BOOLEAN,
                            GenericValueType.INT,
                            GenericValueType.LONG,
                            GenericValueType.DOUBLE)
                    .filter(each -> each.getKind() == primitive.getKind())
                    .findFirst()
                    .orElseThrow();
        }
        return type instanceof ValueType.Array array
                ? new GenericValueType.Array(generic(array.getItemType()))
                : new GenericValueType.Object(null, ((ValueType.Object) type).getClassName(), null);
    }

    private static void replace(
            ClassHolder type, Method standIn, boolean isStatic, ClassHolderTransformerContext context) {
        ValueType[] signature = Stream.concat(
                        Stream.of(standIn.getParameterTypes()), Stream.of(standIn.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        int receivers = isStatic ? 0 : 1;
        MethodHolder method =
                new MethodHolder(standIn.getName(), Arrays.copyOfRange(signature, receivers, signature.length));
        Optional.ofNullable(type.getMethod(method.getDescriptor())).ifPresent(type::removeMethod);
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
        ValueEmitter[] arguments = IntStream.range(0, signature.length - 1)
                .mapToObj(i -> body.var(i + 1 - receivers, signature[i]))
                .toArray(ValueEmitter[]::new);
        body.invoke(new MethodReference(StandIns.class.getName(), standIn.getName(), signature), arguments)
                .returnValue();
    }
}
