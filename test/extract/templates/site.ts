import { agreedLessons, groupByTemplate, learnTemplate } from '../../../src/extract/templates/learn.js';
import { readTaught } from '../../../src/extract/templates/read-taught.js';
import { parsePage } from '../../../src/page/parse-page.js';
import { claim } from '../../support/model.js';

export async function read(html, teaching = {}) {
  const page = parsePage({ html, url: 'https://works.example/item/1' });
  const { subject, study } = await readTaught(page, { templates: [], ...teaching });
  return {
    ...subject.product,
    study,
    sourceOf: (wanted) => subject.product.evidence.find(({ field }) => field === wanted),
  };
}

export const answerOf = (...products) => ({ id: 'answer', products: products.map(claim) });

/** The templates of a site. The model answers for its first pages. */
export async function learn(pages, answers = []) {
  const sketched = await Promise.all(
    pages.map(async (html, at) => ({ id: `${at}`, sketch: (await read(html)).study.sketch, signature: [1, 2, 3] })),
  );
  const templates = groupByTemplate(sketched).map(learnTemplate);
  const readings = await Promise.all(answers.map((one, at) => read(pages[at], { templates, answer: answerOf(one) })));
  return templates.map((template) => ({
    ...template,
    answered: agreedLessons(readings.map(({ study }) => study.answered)),
  }));
}
