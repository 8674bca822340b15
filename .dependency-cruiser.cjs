const TEST = '\\.test\\.tsx?$';
const rule = (name, from, to) => ({ name, severity: 'error', from: { pathNot: TEST, ...from }, to });

module.exports = {
  forbidden: [
    rule('contract-imports-only-zod', { path: '^contract/' }, { pathNot: '^(contract/|node_modules/zod/)' }),
    rule('machines-are-pure', { path: '^machines/' }, { pathNot: '^(machines/|contract/|node_modules/xstate/)' }),
    rule(
      'features-stay-apart',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/(app|features)/', pathNot: '^src/features/$1/' },
    ),
    rule('shared-is-below-features', { path: '^src/shared/' }, { path: '^src/(app|features)/' }),
    rule('ui-and-lib-are-lowest', { path: '^src/(ui|lib)/' }, { path: '^src/(app|features|shared)/' }),
    rule('browser-imports-no-server', { path: '^src/' }, { path: '^server/' }),
    rule('server-imports-no-browser', { path: '^server/' }, { path: '^(src|machines)/' }),
    rule(
      'engines-import-no-feature',
      { path: '^server/(platform|analysis|reading|second-opinion|workers)/' },
      { path: '^server/(features|cli)/' },
    ),
    rule('analysis-has-no-database-or-http', { path: '^server/(analysis|reading)/' }, { path: '^server/platform/' }),
    rule('mocks-import-only-the-contract', { path: '^mocks/' }, { path: '^(src|server|machines|tests)/' }),
    rule('no-mocks-in-the-product', { path: '^(src|server|machines|contract)/' }, { path: '^(mocks|tests)/' }),
    rule('no-barrel-files', {}, { path: '/index\\.tsx?$', pathNot: '^node_modules/' }),
    rule('no-cycles', {}, { circular: true }),
    rule('every-import-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
};
