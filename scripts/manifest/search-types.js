import ts from 'typescript';

const ENTRY = 'packages/elements/src/index.ts';

/** The types of `<pref-search>` as the compiler sees them. The analyzer only copies their spelling in the source. */
export function searchTypes() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram([ENTRY], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)));
  const typeOf = (owner, member) => {
    const symbol = checker.getAliasedSymbol(exported.find(({ name }) => name === owner));
    return checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(symbol).getProperty(member));
  };
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  const spell = (type) =>
    checker.typeToString(type, undefined, flags).replaceAll(' | undefined', '').replaceAll('; }', ' }');

  return {
    event: (name) => spell(typeOf('PrefEvents', name)),
    property: (name) => spell(typeOf('PrefSearch', name)),
    /** An attribute is text, so of its property's types only names and numbers can be written in it. */
    attribute(property) {
      const type = checker.getNonNullableType(typeOf('PrefSearch', property));
      const names = (type.types ?? []).filter((one) => one.isStringLiteral());
      return names.map(spell).join(' | ') || (/^(number|boolean)$/.test(spell(type)) ? spell(type) : 'string');
    },
  };
}
