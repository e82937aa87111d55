// A package that is linked from a checkout would otherwise bring its own React.
export default { resolve: { dedupe: ['react', 'react-dom'] } };
