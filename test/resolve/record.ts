export function record(id, site, fields = {}) {
  const url = `https://${site}.example/${id}`;
  return {
    id,
    url,
    source: site,
    company: { id: site },
    name: 'Pump',
    domain: 'products',
    evidence: [],
    isGone: false,
    ...fields,
  };
}
