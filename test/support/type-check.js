import typescript from 'typescript';

/** Compiles files as a strict consumer would. Gives the faults, and the files that were read. */
export function typeCheck(files, options = {}) {
  const { options: settings } = typescript.convertCompilerOptionsFromJson(
    {
      strict: true,
      types: [],
      target: 'es2022',
      module: 'nodenext',
      jsx: 'react-jsx',
      skipDefaultLibCheck: true,
      ...options,
    },
    '.',
  );
  const program = typescript.createProgram(files, settings);
  const host = typescript.createCompilerHost(settings);
  return {
    faults: typescript.getPreEmitDiagnostics(program).map((fault) => typescript.formatDiagnostic(fault, host)),
    read: program.getSourceFiles().map(({ fileName }) => fileName),
  };
}
