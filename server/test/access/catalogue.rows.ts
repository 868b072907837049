import { EVERYONE, MANAGER_OR_ADMIN, SIGNED_IN, TEAM, thenRefused } from './statuses.ts';

const BIKE = { make: 'Honda', model: 'CB500F', year: 2015 };

async function miss(t) {
  await t.visitor.get('/search?submitted=true', { filter: { q: 'zzzzzz' } });
  return { id: (await t.admin.get('/search-misses')).body[0]._id };
}

const alert = (fields) => async (t) => ({
  id: await t.addPart(fields),
  body: { email: 'rider@example.com' },
});

const addCategory = async (t, name) => (await t.admin.post('/categories', { name })).body.insertedId;
let categories = 0;
const category = (body) => async (t) => ({ id: await addCategory(t, `Category ${++categories}`), body });

async function twoCategories(t) {
  return category({ into: (await category()(t)).id })(t);
}

async function listedBike(t) {
  const { make, model } = BIKE;
  await t.addPart({ fitment: [{ make, model }] });
  return { make, model };
}

export default [
  ['GET /categories', EVERYONE],
  ['GET /categories', TEAM, () => ({ query: '?visibility=all' })],
  [
    'GET /categories/find',
    EVERYONE,
    async (t) => ({ ...(await category()(t)), query: `?name=Category+${categories}` }),
  ],
  ['GET /categories/{id}', EVERYONE, category()],
  ['POST /categories', MANAGER_OR_ADMIN, () => ({ body: { name: `Category ${++categories}` } })],
  ['PUT /categories/{id}', MANAGER_OR_ADMIN, category({ description: 'Stoppers' })],
  ['POST /categories/{id}/merge', MANAGER_OR_ADMIN, twoCategories],
  ['DELETE /categories/{id}', MANAGER_OR_ADMIN, category()],
  ['GET /parts', TEAM, () => ({ query: '?filter={"sale":"planned"}' })],
  ['GET /parts/classes', TEAM],
  ['GET /parts/{id}/prices', MANAGER_OR_ADMIN, async (t) => ({ id: await t.addPart() })],
  ['GET /sale-preview', MANAGER_OR_ADMIN, () => ({ query: '?listPrice=10&price=8' })],
  ['GET /part-pages/{id}', EVERYONE, async (t) => ({ id: await t.addPart() })],
  ['GET /part-slugs', EVERYONE],
  ['GET /search', EVERYONE],
  ['GET /search', TEAM, () => ({ query: '?filter={"visibility":"hidden"}' })],
  ['GET /search/suggestions', EVERYONE],
  ['GET /search-misses', MANAGER_OR_ADMIN],
  ['DELETE /search-misses/{id}', MANAGER_OR_ADMIN, miss],
  ['GET /bikes', EVERYONE],
  ['GET /bikes', TEAM, () => ({ query: '?visibility=all' })],
  ['GET /bike-pages', EVERYONE],
  ['GET /bike-pages/{make}', EVERYONE, listedBike],
  ['GET /bike-pages/{make}/{model}', EVERYONE, listedBike],
  ['GET /garage', SIGNED_IN],
  ['GET /garage/purchases', SIGNED_IN, () => ({ query: `?bike=${JSON.stringify(BIKE)}` })],
  ['POST /garage', SIGNED_IN, () => ({ body: { bikes: [BIKE] } })],
  ['DELETE /garage', SIGNED_IN, () => ({ query: `?bike=${JSON.stringify(BIKE)}` })],
  ['POST /parts/{id}/restock-alerts', EVERYONE, alert({ maxqty: 0 })],
  ['POST /parts/{id}/restock-alerts', thenRefused(EVERYONE, 404), alert({ maxqty: 0, hidden: true })],
];
